/* What the facts in flags.cmake ask about. */
#define TEXT_OF(words) #words
#define IS(macro) (sizeof TEXT_OF(macro) != sizeof #macro)

struct padded {
    char first;
    double second;
};
struct bits {
    char first : 1;
    int second : 1;
};
enum small { only };
