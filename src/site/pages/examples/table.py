# A sorted linked list in an array. Each row
# is [data, pointer], and -1 points nowhere.
nodes = [[0, 1], [0, 2], [0, 3], [0, 4], [0, -1]]
start = -1
free = 0


def insert(number):
    global start, free
    new = free
    free = nodes[free][1]
    nodes[new][0] = number
    previous = -1
    at = start
    while at != -1 and nodes[at][0] < number:
        previous = at
        at = nodes[at][1]
    nodes[new][1] = at
    if previous == -1:
        start = new
    else:
        nodes[previous][1] = new


insert(40)
insert(20)
while free != -1:
    insert(int(input("Type a number: ")))
print("The array is full.")
