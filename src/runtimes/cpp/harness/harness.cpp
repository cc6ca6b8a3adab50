// Compiled after a pupil's code, to call it. LAB_name is defined for each name that the exercise needs and she has.
// A call reads its arguments as a stream of numbers, and gives its results as one: see stream.ts.
#include <new>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#define LAB_STREAM(name) __attribute__((import_module("lab"), import_name(#name))) lab_##name
extern "C" {
int LAB_STREAM(take)();
int LAB_STREAM(random)(int below);
void LAB_STREAM(number)(double number);
void LAB_STREAM(truth)(bool truth);
void LAB_STREAM(text)(const char *text);
void LAB_STREAM(open)();
void LAB_STREAM(close)();
void LAB_STREAM(unfit)();
}

// A queue that refuses with exit() will be called again, so nothing may be destroyed.
extern "C" void exit(int status) { _Exit(status); }

namespace lab_harness {

std::vector<int> takeList() {
    std::vector<int> list(lab_take());
    for (int &item : list) item = lab_take();
    return list;
}

std::string takeText() {
    std::vector<int> codes = takeList();
    return std::string(codes.begin(), codes.end());
}

template <class T, class = void> constexpr bool isList = false;
template <class T> constexpr bool isList<T, std::void_t<decltype(std::declval<T>().begin())>> = true;
template <class T, class = void> constexpr bool isOptional = false;
template <class T> constexpr bool isOptional<T, std::void_t<decltype(std::declval<T>().has_value())>> = true;

template <class T> void give(const T &value) {
    if constexpr (std::is_same_v<T, bool>) lab_truth(value);
    else if constexpr (std::is_arithmetic_v<T>) lab_number(value);
    else if constexpr (std::is_convertible_v<T, const char *>) lab_text(value);
    else if constexpr (std::is_same_v<T, std::string>) lab_text(value.c_str());
    else if constexpr (isOptional<T>) value ? give(*value) : lab_text("");
    else if constexpr (isList<T>) {
        lab_open();
        for (const auto &item : value) give(item);
        lab_close();
    } else {
        // A pair, or a struct of the pupil's own.
        const auto &[x, y] = value;
        lab_open();
        give(x);
        give(y);
        lab_close();
    }
}

template <class Call> void giveResultOf(Call call) {
    if constexpr (std::is_void_v<decltype(call())>) {
        call();
        lab_text("");
    } else {
        give(call());
    }
}

}  // namespace lab_harness

#define LAB_CALL(name) __attribute__((export_name("lab_" #name))) void lab_call_##name()
#define LAB_GIVE(call) lab_harness::giveResultOf([&] { return call; })

#ifdef LAB_main
// Her own tests.
template <class... Parameters> void lab_run(int (*tests)(Parameters...)) { tests(Parameters()...); }
LAB_CALL(main) { lab_run(::main); }
#endif

#ifdef LAB_index
LAB_CALL(index) {
    int x = lab_take(), y = lab_take(), cols = lab_take();
    LAB_GIVE(::index(x, y, cols));
}
#endif

#ifdef LAB_cell
LAB_CALL(cell) {
    int i = lab_take(), cols = lab_take();
    LAB_GIVE(::cell(i, cols));
}
#endif

// LAB_QUEUE is the queue's class, and LAB_METHODS has a LAB_METHOD for each of its public methods.
#ifdef LAB_QUEUE
using LabQueue = LAB_QUEUE;
// The worker reads this one's fields.
LabQueue *lab_queue;
LabQueue *lab_queues[2];

namespace lab_harness {

template <class Queue> Queue *make(int capacity) {
    // A field that was never given a value must not be 0 by luck.
    void *room = memset(malloc(sizeof(Queue)), LAB_UNSET_BYTE, sizeof(Queue));
    if constexpr (!std::is_constructible_v<Queue, int &> && std::is_default_constructible_v<Queue>) return new (room) Queue;
    else return new (room) Queue(capacity);
}

// What can be no item and no size, such as the queue itself, counts as nothing.
template <class T> void giveItem(const T &value) {
    if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) give(value);
    else if constexpr (std::is_convertible_v<T, const char *>) lab_text(value ? value : "");
    else if constexpr (isOptional<T> || std::is_convertible_v<T, const std::string *> || std::is_convertible_v<T, const int *>)
        value ? giveItem(*value) : lab_text("");
    else lab_text("");
}

// Makes the call if the method takes such arguments, and says whether it does.
template <class Method, class... Items> bool tryCall(Method method, Items &&...items) {
    if constexpr (!std::is_invocable_v<Method, LabQueue &, Items...>) return false;
    else if constexpr (std::is_void_v<std::invoke_result_t<Method, LabQueue &, Items...>>)
        method(*lab_queue, std::forward<Items>(items)...);
    else giveItem(method(*lab_queue, std::forward<Items>(items)...));
    return true;
}

template <class Method, class Item> bool tryWith(Method method, Item item) {
    return tryCall(method, item) || tryCall(method, std::move(item));
}

// For a method such as `bool dequeue(string &item)`.
template <class Item, class Method> bool tryInto(Method method) {
    if constexpr (std::is_invocable_v<Method, LabQueue &, Item &> && !std::is_invocable_v<Method, LabQueue &, Item>) {
        Item item = Item();
        method(*lab_queue, item);
        give(item);
        return true;
    }
    return false;
}

// The order is that of `ITEM_KINDS` in stream.ts.
enum ItemKind { none, text, number };

template <class Method> void callMethod(Method method) {
    lab_queue = lab_queues[lab_take()];
    int kind = lab_take();
    bool fits = kind == text     ? tryWith(method, takeText())
                : kind == number ? tryWith(method, lab_take())
                                 : tryCall(method) || tryInto<std::string>(method) || tryInto<int>(method);
    if (!fits) lab_unfit();
}

}  // namespace lab_harness

LAB_CALL(make) {
    int number = lab_take(), capacity = lab_take();
    lab_queue = nullptr;
    lab_queue = lab_queues[number] = lab_harness::make<LabQueue>(capacity);
}

#define LAB_METHOD(name)                                                                               \
    __attribute__((export_name("lab_method_" #name))) void lab_method_##name() {                       \
        lab_harness::callMethod([](auto &queue, auto &&...items) -> decltype(queue.name(LAB_ITEMS)) {  \
            return queue.name(LAB_ITEMS);                                                              \
        });                                                                                            \
    }
#define LAB_ITEMS std::forward<decltype(items)>(items)...
LAB_METHODS
#endif

#ifdef LAB_shuffle
LAB_CALL(shuffle) {
    std::vector<int> cards = lab_harness::takeList();
    LAB_GIVE(::shuffle(cards, lab_random));
    lab_harness::give(cards);
}
#endif

#ifdef LAB_deal
LAB_CALL(deal) {
    std::vector<int> cells = lab_harness::takeList();
    int wanted = lab_take();
    LAB_GIVE(::deal(cells, wanted, lab_random));
}
#endif

#ifdef LAB_tick
LAB_CALL(tick) {
    Snake snake;
    Screen screen = {lab_take(), lab_take()};
    int dx = lab_take(), dy = lab_take();
    LAB_GIVE(::tick(snake, screen, dx, dy));
}
#endif

#ifdef LAB_choose
std::vector<Cell> lab_cells() {
    std::vector<Cell> cells(lab_take());
    for (Cell &each : cells) each = {lab_take(), lab_take()};
    return cells;
}
LAB_CALL(choose) {
    State state = {lab_take(), lab_take(), lab_take(), lab_take(), lab_harness::takeText(), lab_cells(), lab_cells()};
    LAB_GIVE(::choose(state));
}
#endif
