# A circular queue. Run it, and then step back.
SIZE = 5
slots = [""] * SIZE
front = 0  # the oldest item
rear = 0  # the next free slot
count = 0


def enqueue(item):
    global rear, count
    if count == SIZE:
        print("Full: no room for", item)
        return
    slots[rear] = item
    # % takes rear from the last slot to slot 0.
    rear = (rear + 1) % SIZE
    count += 1


def dequeue():
    global front, count
    if count == 0:
        return None
    item = slots[front]
    front = (front + 1) % SIZE
    count -= 1
    return item


for letter in "ABCD":
    enqueue(letter)
print("Out:", dequeue(), dequeue())
for letter in "EF":
    enqueue(letter)
