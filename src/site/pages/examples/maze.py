# A breadth-first search. The queue holds
# the cells that are yet to be visited.
from collections import deque

MAZE = [
    "#######",
    "#S..#.#",
    "#.#...#",
    "#...#E#",
    "#######",
]
steps = {(1, 1): 0}
waiting = deque([(1, 1)])

while waiting:
    x, y = waiting.popleft()
    if MAZE[y][x] == "E":
        print("The exit is", steps[x, y], "steps away.")
        break
    for cell in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
        if MAZE[cell[1]][cell[0]] != "#" and cell not in steps:
            steps[cell] = steps[x, y] + 1
            waiting.append(cell)
