/* Makes the call of --call in C and C++. It is included after the student's last line. */
#include <stdio.h>
#include <stdlib.h>

#define HANOI_TUI_DISKS atoi(getenv("HANOI_TUI_DISKS"))

#ifndef __cplusplus
#define HANOI_TUI_CALL(...) (void)(__VA_ARGS__)
#else
#include <iostream>
#include <string>
#include <tuple>
#include <type_traits>

namespace hanoi_tui {
template <class T, class = void> struct is_list : std::false_type {};
template <class T> struct is_list<T, std::void_t<decltype(std::declval<T>().begin())>> : std::true_type {};
template <class T, class = void> struct is_tuple : std::false_type {};
template <class T> struct is_tuple<T, std::void_t<decltype(std::tuple_size<T>::value)>> : std::true_type {};

template <class T> void show(const T &item) {
    if constexpr (std::is_arithmetic_v<T> || std::is_convertible_v<T, std::string>) {
        std::cout << item << ' ';
    } else if constexpr (is_list<T>::value) {
        for (const auto &part : item) show(part);
    } else if constexpr (is_tuple<T>::value) {
        std::apply([](const auto &...parts) { (show(parts), ...); }, item);
    }
}

struct Result {};

/* A list or a text that the call returns counts as printed. A number does not: a function that
   forgets its return statement gives garbage. After a void call the plain comma applies. */
template <class T> void operator,(const T &result, Result) {
    if constexpr (std::is_same_v<T, std::string>) {
        std::cout << result << '\n';
    } else if constexpr (is_list<T>::value) {
        for (const auto &item : result) {
            show(item);
            std::cout << '\n';
        }
    }
}
}

#define HANOI_TUI_CALL(...) (void)((__VA_ARGS__), hanoi_tui::Result())
#endif
