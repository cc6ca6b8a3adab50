// What the lab hands to a pupil's tick() and choose(). javascript/tools.ts does the work, and refuses a misuse.
#pragma once
#include <string>
#include <vector>

struct Cell {
    int x, y;
    bool operator==(const Cell &other) const { return x == other.x && y == other.y; }
    bool operator!=(const Cell &other) const { return !(*this == other); }
    bool operator<(const Cell &other) const { return y != other.y ? y < other.y : x < other.x; }
};

extern "C" {
#define LAB_IMPORT(name) __attribute__((import_module("lab"), import_name(#name))) lab_##name
void LAB_IMPORT(head)(Cell *cell);
void LAB_IMPORT(tail)(Cell *cell);
void LAB_IMPORT(dequeue)(Cell *cell);
void LAB_IMPORT(enqueue)(int x, int y);
int LAB_IMPORT(size)();
char LAB_IMPORT(get)(int x, int y);
void LAB_IMPORT(put)(int x, int y, char glyph);
}

class Snake {
    static Cell from(void (*source)(Cell *)) {
        Cell cell;
        source(&cell);
        return cell;
    }

public:
    Cell head() const { return from(lab_head); }
    Cell tail() const { return from(lab_tail); }
    Cell dequeue() { return from(lab_dequeue); }
    void enqueue(Cell cell) { lab_enqueue(cell.x, cell.y); }
    int size() const { return lab_size(); }
};

struct Screen {
    int cols, rows;
    char get(int x, int y) const { return lab_get(x, y); }
    void put(int x, int y, char glyph) { lab_put(x, y, glyph); }
};

struct State {
    int cols, rows, tick, score;
    std::string direction;
    std::vector<Cell> body, food;
};
