// A circular queue. Run it, and then step back.
#include <iostream>

const int SIZE = 5;
char slots[SIZE];
int front = 0;  // the oldest item
int rear = 0;   // the next free slot
int count = 0;

void enqueue(char item) {
    if (count == SIZE) {
        std::cout << "Full: no room for " << item << "\n";
        return;
    }
    slots[rear] = item;
    // % takes rear from the last slot to slot 0.
    rear = (rear + 1) % SIZE;
    count++;
}

char dequeue() {
    if (count == 0) return '-';
    char item = slots[front];
    front = (front + 1) % SIZE;
    count--;
    return item;
}

int main() {
    for (char letter = 'A'; letter <= 'D'; letter++) enqueue(letter);
    std::cout << "Out: " << dequeue() << "\n";
    std::cout << "Out: " << dequeue() << "\n";
    enqueue('E');
    enqueue('F');
}
