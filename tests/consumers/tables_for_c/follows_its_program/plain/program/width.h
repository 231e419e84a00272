#define WIDTH short
