# A sorted linked list in an array, as exams have it.
# Each row is [data, pointer], and -1 points nowhere.
nodes = [[0, 1], [0, 2], [0, 3], [0, 4], [0, -1]]
start = -1
free = 0


def insert(number):
    global start, free
    new = free
    free = nodes[free][1]
    nodes[new][0] = number
    previous = -1
    current = start
    while current != -1 and nodes[current][0] < number:
        previous = current
        current = nodes[current][1]
    nodes[new][1] = current
    if previous == -1:
        start = new
    else:
        nodes[previous][1] = new


insert(40)
insert(20)
while free != -1:
    insert(int(input("Type a number: ")))
print("The array is full.")
