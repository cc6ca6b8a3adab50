// A queue of nodes. Each points to the next.
#include <iostream>

struct Node {
    char item;
    Node *next;
};

Node *front = nullptr;
Node *rear = nullptr;

void enqueue(char item) {
    Node *node = new Node{item, nullptr};
    if (rear == nullptr) front = node;
    else rear->next = node;
    rear = node;
}

char dequeue() {
    Node *old = front;
    char item = old->item;
    front = old->next;
    if (front == nullptr) rear = nullptr;
    delete old;
    return item;
}

int main() {
    for (char letter = 'A'; letter <= 'D'; letter++) enqueue(letter);
    std::cout << "Out: " << dequeue() << "\n";
}
