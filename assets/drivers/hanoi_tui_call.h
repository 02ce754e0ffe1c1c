/* Makes the call of --call in C and C++. It is included after the student's last line. */
#include <stdio.h>
#include <stdlib.h>

#include "hanoi_tui_outcome.h"

#define HANOI_TUI_DISKS atoi(getenv("HANOI_TUI_DISKS"))
#define HANOI_TUI_CHOSEN_CALL atoi(getenv("HANOI_TUI_CHOSEN_CALL"))
#define HANOI_TUI_WANTS_OUTCOME getenv("HANOI_TUI_OUTCOME")
/* student/runner/call_result.rs explains the marks. */
#define HANOI_TUI_MARKED_CALLS (getenv("HANOI_TUI_MARKED_CALLS") ? atoi(getenv("HANOI_TUI_MARKED_CALLS")) : 0)
#define HANOI_TUI_MARK "\036"

#ifndef __cplusplus
/* A number is the only result that C can show. Any other, and no result at all, counts as nothing. */
#define HANOI_TUI_NUMBER(format) HANOI_TUI_MARK "other\n" format "\n" HANOI_TUI_MARK
#define HANOI_TUI_FORMAT(value) _Generic((value), \
    int: HANOI_TUI_NUMBER("%d"), unsigned: HANOI_TUI_NUMBER("%u"), \
    long: HANOI_TUI_NUMBER("%ld"), unsigned long: HANOI_TUI_NUMBER("%lu"), \
    long long: HANOI_TUI_NUMBER("%lld"), unsigned long long: HANOI_TUI_NUMBER("%llu"), \
    float: HANOI_TUI_NUMBER("%f"), double: HANOI_TUI_NUMBER("%f"), \
    default: HANOI_TUI_MARK "nothing\n" HANOI_TUI_MARK)
#define HANOI_TUI_CALL(...) do { \
    __auto_type hanoi_tui_result = __builtin_choose_expr( \
        __builtin_types_compatible_p(__typeof__(__VA_ARGS__), void), \
        ((__VA_ARGS__), (struct hanoi_tui_nothing){0}), (__VA_ARGS__)); \
    const char *hanoi_tui_format = HANOI_TUI_FORMAT(hanoi_tui_result); \
    if (HANOI_TUI_MARKED_CALLS) printf(hanoi_tui_format, hanoi_tui_result); \
    if (HANOI_TUI_WANTS_OUTCOME) { \
        printf(HANOI_TUI_MARK "["); \
        HANOI_TUI_DATA(hanoi_tui_result); \
        printf(",{}]" HANOI_TUI_MARK); \
    } \
} while (0)
#else
#include <iostream>

namespace hanoi_tui {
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

/* Unless the results are marked, a number is not shown: a function that forgets its return
   statement gives garbage. After a void call the plain comma applies. */
template <class T> bool operator,(const T &result, Result) {
    if (HANOI_TUI_WANTS_OUTCOME) {
        printf(HANOI_TUI_MARK "[");
        write_data(result);
        printf(",{}]" HANOI_TUI_MARK);
        return true;
    }
    constexpr bool is_text = std::is_same_v<T, std::string>;
    constexpr bool has_items = is_list<T>::value && !is_text;
    if (HANOI_TUI_MARKED_CALLS) std::cout << HANOI_TUI_MARK << (has_items ? "list\n" : "other\n");
    if constexpr (has_items) {
        for (const auto &item : result) {
            show(item);
            std::cout << '\n';
        }
    } else if (is_text || HANOI_TUI_MARKED_CALLS) {
        std::cout.precision(20);
        show(result);
        std::cout << '\n';
    }
    return true;
}

inline void finish(bool) {
    if (HANOI_TUI_MARKED_CALLS) std::cout << HANOI_TUI_MARK << std::flush;
}

inline void finish(Result) {
    if (HANOI_TUI_WANTS_OUTCOME) printf(HANOI_TUI_MARK "[null,{}]" HANOI_TUI_MARK);
    if (HANOI_TUI_MARKED_CALLS) std::cout << HANOI_TUI_MARK "nothing\n";
    finish(true);
}
}

#define HANOI_TUI_CALL(...) \
    for (int hanoi_tui_made = 0; hanoi_tui_made == 0 || hanoi_tui_made < HANOI_TUI_MARKED_CALLS; hanoi_tui_made++) \
    hanoi_tui::finish(((__VA_ARGS__), hanoi_tui::Result()))
#endif
