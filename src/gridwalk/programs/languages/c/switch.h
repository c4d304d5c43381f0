/* Chooses the variant of a program that holds many edits. Standard input is unbuffered, so that
   `cin` finds all that follows the choice. */
#include <stdio.h>

static int gridwalk_number(void) {
    int number = 0, digit;
    while ((digit = getchar()) > ' ') number = 10 * number + digit - '0';
    return number;
}

#ifdef _WIN32
static void gridwalk_batch(void) { __builtin_exit(0); }
#else
/* The system's headers have names that could clash with the learner's, such as `pipe`. */
#define GRIDWALK_QUOTE(text) #text
#define GRIDWALK_TEXT(text) GRIDWALK_QUOTE(text)
#define GRIDWALK_LIBRARY(name) __asm__(GRIDWALK_TEXT(__USER_LABEL_PREFIX__) #name)
int gridwalk_fork(void) GRIDWALK_LIBRARY(fork);
int gridwalk_waitpid(int, int *, int) GRIDWALK_LIBRARY(waitpid);
int gridwalk_fileno(FILE *) GRIDWALK_LIBRARY(fileno);
int gridwalk_dup2(int, int) GRIDWALK_LIBRARY(dup2);
int gridwalk_setitimer(int, const long *, long *) GRIDWALK_LIBRARY(setitimer);
void gridwalk_leave(int) GRIDWALK_LIBRARY(_exit);

/* Forks a run for each of many inputs, and returns only in those. See `repair/batch.py`. */
static void gridwalk_batch(void) {
    enum { PROCESSOR_TIME = 2 };
    long timer[4] = {0, 0, 0, 0};
    int milliseconds = gridwalk_number(), length, child, status;
    timer[2] = milliseconds / 1000;
    timer[3] = milliseconds % 1000 * 1000;
    while ((length = gridwalk_number()) > 0) {
        FILE *input = tmpfile();
        if (!input) break;
        while (length--) putc(getchar(), input);
        rewind(input);
        if ((child = gridwalk_fork()) == 0) {
            gridwalk_dup2(gridwalk_fileno(input), 0);
            gridwalk_setitimer(PROCESSOR_TIME, timer, 0);
            return;
        }
        if (child < 0 || gridwalk_waitpid(child, &status, 0) < 0) break;
        fclose(input);
        printf("\n\001gridwalk %d\n", status);
        fflush(stdout);
    }
    gridwalk_leave(0);
}
#endif

int gridwalk_variant(void) {
    static int chosen = -1, work;
    if (chosen < 0) {
        int first;
        setvbuf(stdin, 0, _IONBF, 0);
        if ((first = getchar()) == '*') gridwalk_batch();
        else ungetc(first, stdin);
        chosen = gridwalk_number();
        work = gridwalk_number();
    }
    if (work && !--work) __builtin_trap();
    return chosen;
}
