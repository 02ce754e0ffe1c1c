/* Writes a call's outcome as JSON, in C and C++. src/student/runner/outcome.rs has the format. */
#include <stdio.h>

static inline void hanoi_tui_signed(long long number) { printf("%lld", number); }
static inline void hanoi_tui_unsigned(unsigned long long number) { printf("%llu", number); }
static inline void hanoi_tui_truth(int is_true) { printf(is_true ? "true" : "false"); }

/* The digits after these are only the type's rounding. */
static inline void hanoi_tui_float(float number) { printf("%.6e", number); }
static inline void hanoi_tui_double(double number) { printf("%.16e", number); }

static inline void hanoi_tui_text(const char *text) {
    if (!text) {
        printf("null");
        return;
    }
    putchar('"');
    for (; *text; text++) {
        int is_plain = (unsigned char)*text >= ' ' && *text != '"' && *text != '\\';
        printf(is_plain ? "%c" : "\\u%04x", *text);
    }
    putchar('"');
}

static inline void hanoi_tui_letter(char letter) {
    const char text[] = {letter, 0};
    hanoi_tui_text(text);
}

#ifndef __cplusplus
/* The result of a call that has none. */
struct hanoi_tui_nothing { int unused; };

static inline void hanoi_tui_null(struct hanoi_tui_nothing nothing) { (void)nothing; printf("null"); }
/* With no prototype, it can be given anything. */
static inline void hanoi_tui_unwritable() { printf("?"); }

#define HANOI_TUI_DATA(value) _Generic((value), \
    short: hanoi_tui_signed, int: hanoi_tui_signed, long: hanoi_tui_signed, long long: hanoi_tui_signed, \
    unsigned short: hanoi_tui_unsigned, unsigned: hanoi_tui_unsigned, \
    unsigned long: hanoi_tui_unsigned, unsigned long long: hanoi_tui_unsigned, \
    _Bool: hanoi_tui_truth, char: hanoi_tui_letter, char *: hanoi_tui_text, const char *: hanoi_tui_text, \
    float: hanoi_tui_float, double: hanoi_tui_double, long double: hanoi_tui_double, \
    struct hanoi_tui_nothing: hanoi_tui_null, \
    default: hanoi_tui_unwritable)(value)
#else
#include <string>
#include <tuple>
#include <type_traits>

namespace hanoi_tui {
template <class T, class = void> struct is_list : std::false_type {};
template <class T> struct is_list<T, std::void_t<decltype(std::declval<T>().begin())>> : std::true_type {};
template <class T, class = void> struct is_tuple : std::false_type {};
template <class T> struct is_tuple<T, std::void_t<decltype(std::tuple_size<T>::value)>> : std::true_type {};
template <class T, class = void> struct is_unordered : std::false_type {};
template <class T> struct is_unordered<T, std::void_t<typename T::hasher>> : std::true_type {};

template <class T> void write_data(const T &value) {
    [[maybe_unused]] const char *comma = "";
    [[maybe_unused]] const auto write_item = [&comma](const auto &item) {
        printf("%s", comma);
        comma = ",";
        write_data(item);
    };
    if constexpr (std::is_same_v<T, bool>) hanoi_tui_truth(value);
    else if constexpr (std::is_same_v<T, char>) hanoi_tui_letter(value);
    else if constexpr (std::is_same_v<T, float>) hanoi_tui_float(value);
    else if constexpr (std::is_floating_point_v<T>) hanoi_tui_double(value);
    else if constexpr (std::is_unsigned_v<T>) hanoi_tui_unsigned(value);
    else if constexpr (std::is_integral_v<T>) hanoi_tui_signed(value);
    else if constexpr (std::is_convertible_v<T, const char *>) hanoi_tui_text(value);
    else if constexpr (std::is_same_v<T, std::string>) hanoi_tui_text(value.c_str());
    else if constexpr (is_list<T>::value && !is_unordered<T>::value) {
        putchar('[');
        for (const typename T::value_type item : value) write_item(item);
        putchar(']');
    } else if constexpr (is_tuple<T>::value) {
        putchar('[');
        std::apply([&](const auto &...items) { (write_item(items), ...); }, value);
        putchar(']');
    } else putchar('?');
}
}
#endif
