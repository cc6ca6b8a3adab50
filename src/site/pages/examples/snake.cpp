// Snake on a circular queue. Fill the queue to win.
#include <conio.h>
#include <windows.h>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

const int COLS = 20, ROWS = 14;  // the board, walls included
const int N = 16;                // slots in the queue

// The snake's cells, from its tail to its head.
class Queue {
    int x[N], y[N];
    int pk = 0;  // the front: the tail's slot
    int kk = 0;  // the next free slot

public:
    int size() { return (kk - pk + N) % N; }
    bool isFull() { return size() == N - 1; }

    void enqueue(int cellX, int cellY) {
        x[kk] = cellX;
        y[kk] = cellY;
        kk = (kk + 1) % N;
    }

    void dequeue(int &cellX, int &cellY) {
        cellX = x[pk];
        cellY = y[pk];
        pk = (pk + 1) % N;
    }
};

enum Cell { EMPTY, WALL, SNAKE, FOOD };

Queue k;
Cell board[ROWS][COLS];
int headX = 3, headY = ROWS / 2;
int dx = 1, dy = 0;

// A cell is two columns wide, so that it looks square.
void print(int x, int y, int colour, const string &text) {
    HANDLE screen = GetStdHandle(STD_OUTPUT_HANDLE);
    COORD place = {SHORT(2 * x), SHORT(y)};
    SetConsoleCursorPosition(screen, place);
    SetConsoleTextAttribute(screen, colour);
    cout << text;
}

void say(string text) {
    text.resize(30, ' ');  // the blanks cover the last message
    print(0, ROWS, 0x0F, text);
}

void setCell(int x, int y, Cell cell) {
    const char *looks[] = {"  ", "##", "[]", "()"};
    const int colours[] = {0x00, 0x19, 0x2A, 0x4E};
    board[y][x] = cell;
    print(x, y, colours[cell], looks[cell]);
}

void placeFood() {
    int x, y;
    do {
        x = rand() % COLS;
        y = rand() % ROWS;
    } while (board[y][x] != EMPTY);
    setCell(x, y, FOOD);
}

void growHead() {
    k.enqueue(headX, headY);
    setCell(headX, headY, SNAKE);
}

// An arrow comes as two codes: 224, and then which one it is.
void steer() {
    if (!kbhit() || getch() != 224) return;
    int arrow = getch();
    int newDx = (arrow == 77) - (arrow == 75);
    int newDy = (arrow == 80) - (arrow == 72);
    bool isTurn = newDx * dx + newDy * dy == 0 && newDx + newDy != 0;
    if (!isTurn) return;
    dx = newDx;
    dy = newDy;
}

// One move. It returns false if the snake has crashed.
bool tick() {
    headX += dx;
    headY += dy;
    bool eats = board[headY][headX] == FOOD;
    if (!eats) {
        int tailX, tailY;
        k.dequeue(tailX, tailY);
        setCell(tailX, tailY, EMPTY);
        if (board[headY][headX] != EMPTY) return false;
    }
    growHead();
    if (eats) placeFood();
    return true;
}

void setUp() {
    system("mode con cols=40 lines=15");
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLS; x++) {
            bool isEdge = x == 0 || y == 0 || x == COLS - 1 || y == ROWS - 1;
            if (isEdge) setCell(x, y, WALL);
        }
    }
    for (int i = 0; i < 3; i++) {
        headX++;
        growHead();
    }
    srand(time(NULL));
    placeFood();
}

int main() {
    setUp();
    say("Press an arrow to start.");
    while (!kbhit()) {}

    bool isAlive = true;
    while (isAlive && !k.isFull()) {
        steer();
        isAlive = tick();
        say("Length " + to_string(k.size()));
        Sleep(200);
    }
    say(isAlive ? "A full queue: you win!" : "Game over.");
}
