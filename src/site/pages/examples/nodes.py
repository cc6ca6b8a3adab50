# A queue of nodes. Each points to the next.
class Node:
    def __init__(self, item):
        self.item = item
        self.next = None


class Queue:
    def __init__(self):
        self.front = None
        self.rear = None

    def enqueue(self, item):
        node = Node(item)
        if self.rear is None:
            self.front = node
        else:
            self.rear.next = node
        self.rear = node

    def dequeue(self):
        node = self.front
        self.front = node.next
        if self.front is None:
            self.rear = None
        return node.item


queue = Queue()
for letter in "ABCD":
    queue.enqueue(letter)
print("Out:", queue.dequeue())
