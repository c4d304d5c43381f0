#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define COUNT(a) (sizeof(a) / sizeof(a[0]))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
typedef struct Node { int value, cells[2]; struct Node *next; } Node;
int top, stack[9], total;
int pop(void) { return stack[--top]; }
int add(int *to) { return *to += 5; }
int grow(void) { total += 10; return 1; }
int main(void) {
    int i = 0, local = 1, *some = (int[]){4, 5}, list[3] = {local, local + 1};
    char word[8], letter = 'a';
    unsigned char small = 255;
    double half = 0.5;
    Node *node = malloc(sizeof *node), copy = {.value = local};
    while (top < 6) stack[top++] = ++i;
    printf("%d %d\n", pop(), top);
    printf("%d\n", top - pop() * top);
    stack[top] = pop();
    total += grow();
    printf("%d %d\n", total + grow(), local + add(&local));
    node->next = &copy, node->next->cells[1] = COUNT(list), (*node).value = MAX(i++, 2);
    some = (int[]){6, 7};
    strcpy(word, "ab");
    stack[letter - 'a']++, small++, half *= 3, word[1]--;
    switch (letter++) { case 'a': i = some[1] ?: 3; }
    do i--; while (i >> 2);
    printf("%d %d %d %d %s %f %d %d\n", stack[3], stack[4], copy.cells[1], node->value, word, half, small, i);
    return 0;
}
