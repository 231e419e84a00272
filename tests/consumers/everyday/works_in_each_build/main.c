int count_wrong_tables(void);

int main(void) { return count_wrong_tables(); }
