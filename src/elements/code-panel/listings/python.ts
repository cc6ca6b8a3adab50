/** See listing.ts for the `@@` conditions, the `@` labels and the `$` names. */
export const python = `
from random import randrange
@@ deque
from collections import deque
@@

COLS, ROWS = $cols, $rows
EMPTY, FOOD, SNAKE = 0, 1, 2
MOVES = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}

class Queue:
    def __init__(self):
@@ rings
        self.n = $capacity
        self.slots = [None] * self.n
@@ ring
        self.$pk = self.$kk = 0

    def size(self):
@@ ring !negative-size
        if self.$kk < self.$pk:
            return self.$kk + self.n - self.$pk
        return self.$kk - self.$pk
@@ negative-size
        return self.$kk - self.$pk @bug
@@ ring

    def is_full(self):
        return self.size() == self.n - 1

    def at(self, i):
        return self.slots[(self.$pk + i) % self.n]
@@ counted-ring
        self.$kk, self.length = -1, 0

    def is_full(self):
        return self.length == self.n

    def at(self, i):
        $pk = (self.$kk + self.n - self.length + 1) % self.n
        return self.slots[($pk + i) % self.n]
@@ deque
        self.slots = deque()

    def size(self):
        return len(self.slots)

    def at(self, i):
        return self.slots[i]
@@ shift
        self.slots = [None] * (COLS * ROWS)
        self.length = 0

    def at(self, i):
        return self.slots[self.length - 1 - i]
@@ counted-ring|shift

    def size(self):
        return self.length
@@ grow

    def grow(self):
        size = self.size()
        bigger = [None] * (2 * self.n)
        for i in range(size):
            bigger[i] = self.at(i) @queue.copy
        self.slots, self.n = bigger, 2 * self.n
@@ grow ring
        self.$pk, self.$kk = 0, size @queue.grow
@@ grow counted-ring
        self.$kk = size - 1 @queue.grow
@@

    def enqueue(self, item):
@@ grow|refuse
        if self.is_full(): @queue.full
@@ grow
            self.grow()
@@ refuse
            return
@@ ring
        self.slots[self.$kk] = item @queue.write queue.full
@@ counted-ring
        self.length = min(self.length + 1, self.n) @queue.full
@@ rings !no-modulo
        self.$kk = (self.$kk + 1) % self.n @queue.rear
@@ no-modulo
        self.$kk = self.$kk + 1 @queue.rear bug
@@ counted-ring
        self.slots[self.$kk] = item @queue.write
@@ deque
        self.slots.append(item) @queue.write
@@ shift
        self.length += 1 @queue.length
        for i in range(self.length - 1, 0, -1):
            self.slots[i] = self.slots[i - 1] @queue.copy
        self.slots[0] = item @queue.write
@@

    def dequeue(self):
@@ ring
        item = self.slots[self.$pk] @queue.read
@@ ring !no-modulo
        self.$pk = (self.$pk + 1) % self.n @queue.front
@@ ring no-modulo
        self.$pk = self.$pk + 1 @queue.front bug
@@ counted-ring
        item = self.at(0) @queue.read
        self.length -= 1 @queue.length
@@ deque
        item = self.slots.popleft() @queue.read
@@ shift
        self.length -= 1
        item = self.slots[self.length] @queue.read
@@
        return item

def index(cell):
    return cell[1] * COLS + cell[0]

def mark(i, value):
    global free
    free += (value == EMPTY) - (grid[i] == EMPTY)
    grid[i] = value

def draw(cell, char):
    screen[index(cell)] = char

def hits_snake(cell):
@@ by-map
    return grid[index(cell)] == SNAKE and cell != snake.at(0) @map.read:move
@@ by-screen
    return screen[index(cell)] in "O@" and cell != snake.at(0) @screen.read
@@ by-scan
    for i in range(1, snake.size()):
        if snake.at(i) == cell: @scan.compare
            return True
    return False
@@

def is_free(i):
@@ !food-on-snake
    return grid[i] == EMPTY @map.read
@@ food-on-snake
    return True @bug
@@

def place_food():
    wanted = min(3, free)
@@ deal
    deck = list(range(COLS * ROWS)) @deck.fill
    for i in range(COLS * ROWS):
        if not is_free(i):
            deck[i] = -1 @deck.mark
    i, j = 0, COLS * ROWS - 1
    while i <= j:
        if deck[i] != -1:
            i += 1 @deck.front
        elif deck[j] == -1:
            j -= 1 @deck.back
        else:
            deck[i], deck[j] = deck[j], deck[i] @deck.pack
    live = i @deck.count
    while len(food) < wanted:
        j = randrange(live) @random
        deck[j], deck[live - 1] = deck[live - 1], deck[j] @deck.swap
        live -= 1 @deck.shrink
        cell = (deck[live] % COLS, deck[live] // COLS)
@@ retry
    while len(food) < wanted:
        cell = (randrange(COLS), randrange(ROWS)) @random
        if not is_free(index(cell)): @retry.accept
            continue @retry.reject
@@
        food.append(cell)
        mark(index(cell), FOOD) @map.write:food
        draw(cell, "*") @screen.draw:food

def tick(move):
    global head, dx, dy, score
    if MOVES[move] != (-dx, -dy):
        dx, dy = MOVES[move]
    cell = x, y = head[0] + dx, head[1] + dy @aim
    if x < 0 or x >= COLS or y < 0 or y >= ROWS or hits_snake(cell):
        return "over" @crash
    eats = cell in food
    draw(head, "O") @screen.draw:neck
@@ !refuse
    if not eats:
@@ refuse
    if not eats or snake.is_full(): @queue.full:tail
@@
        tail = snake.dequeue()
        mark(index(tail), EMPTY) @map.write:tail
        draw(tail, " ") @screen.draw:tail
    head = cell
    snake.enqueue(head)
@@ !swapped-index
    mark(y * COLS + x, SNAKE) @map.write:head
@@ swapped-index
    mark(x * COLS + y, SNAKE) @map.write:head bug
@@
    draw(head, "@") @screen.draw:head
@@ paint-all
    for i in range(snake.size()):
        draw(snake.at(i), " ") @screen.draw:erase
    for i in range(snake.size()):
        draw(snake.at(i), "@" if snake.at(i) == head else "O") @screen.draw:redraw
@@
    if eats:
        food.remove(head)
        score += 1 @eat
        if free == 0 and not food:
            return "won" @win
        if not food:
            place_food()
    return "alive"

grid = [EMPTY] * (COLS * ROWS)
screen = [" "] * (COLS * ROWS)
snake, food = Queue(), []
free, score, dx, dy = COLS * ROWS, 0, 1, 0
for x in range(min(4, COLS - 1)):
    head = (x, ROWS // 2)
    snake.enqueue(head)
    mark(index(head), SNAKE)
    draw(head, "O")
draw(head, "@")
place_food()

for move in "RRUULL":
    status = tick(move)
    for y in range(ROWS):
        print("|" + "".join(screen[y * COLS:(y + 1) * COLS]) + "|")
    print(status, score, snake.size())
    if status != "alive":
        break`;
