// A stack holds the brackets that are open.
#include <iostream>
#include <string>

char brackets[8];
int top = -1;  // the newest item

int main() {
    std::string text = "{[()]([";
    for (char symbol : text) {
        if (symbol == '(' || symbol == '[' || symbol == '{') {
            top++;
            brackets[top] = symbol;
        } else if (top >= 0) {
            std::cout << brackets[top] << " is closed by " << symbol << "\n";
            top--;
        }
    }
    std::cout << "Still open: " << top + 1 << "\n";
}
