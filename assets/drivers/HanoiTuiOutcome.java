package hanoitui;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes a call's outcome as JSON. src/student/runner/outcome.rs has the format. */
public final class HanoiTuiOutcome {
    /** Each argument that the call may change, by its position, and what it held before. */
    private static final Map<Integer, Object> KEPT = new LinkedHashMap<>();
    private static final Map<Integer, String> BEFORE = new LinkedHashMap<>();

    private HanoiTuiOutcome() {}

    public static <T> T keep(int position, T argument) {
        if (argument instanceof Collection || argument instanceof Map || isArray(argument)) {
            KEPT.put(position, argument);
            BEFORE.put(position, whole(argument));
        }
        return argument;
    }

    static String written(Object result) {
        List<String> lists = new ArrayList<>();
        for (int position : KEPT.keySet()) {
            lists.add("\"" + position + "\":[" + BEFORE.get(position) + "," + whole(KEPT.get(position)) + "]");
        }
        return "[" + whole(result) + ",{" + String.join(",", lists) + "}]";
    }

    private static boolean isArray(Object value) {
        return value != null && value.getClass().isArray();
    }

    private static String whole(Object value) {
        try {
            return data(value);
        } catch (StackOverflowError | ReflectiveOperationException holdsItself) {
            return "?";
        }
    }

    private static String data(Object value) throws ReflectiveOperationException {
        if (value == null || value instanceof Boolean) return String.valueOf(value);
        if (value instanceof Number) {
            String number = value.toString();
            return number.equals("NaN") || number.endsWith("Infinity") ? quoted(number) : number;
        }
        if (value instanceof Map) return table((Map<?, ?>) value);
        if (value instanceof Iterable || isArray(value)) return list(value);
        boolean isTheLibrarys = value.getClass().getClassLoader() == null;
        if (isTheLibrarys || value instanceof Enum) return quoted(value.toString());
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Field field : value.getClass().getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                field.setAccessible(true);
                fields.put(field.getName(), field.get(value));
            }
        }
        return fields.isEmpty() ? "?" : table(fields);
    }

    private static String list(Object value) throws ReflectiveOperationException {
        List<String> items = new ArrayList<>();
        if (isArray(value)) {
            for (int index = 0; index < Array.getLength(value); index++) items.add(data(Array.get(value, index)));
        } else {
            for (Object item : (Iterable<?>) value) items.add(data(item));
        }
        if (!(value instanceof Set)) return "[" + String.join(",", items) + "]";
        Collections.sort(items);
        return "{\"set\":[" + String.join(",", items) + "]}";
    }

    private static String table(Map<?, ?> map) throws ReflectiveOperationException {
        List<String> fields = new ArrayList<>();
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            String key = data(entry.getKey());
            fields.add((key.startsWith("\"") ? key : quoted(key)) + ":" + data(entry.getValue()));
        }
        return "{" + String.join(",", fields) + "}";
    }

    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            boolean isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
            quoted.append(isPlain ? String.valueOf(letter) : String.format("\\u%04x", (int) letter));
        }
        return quoted.append('"').toString();
    }
}
