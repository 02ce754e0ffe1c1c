package hanoitui;

import java.io.Flushable;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Makes the call of --call. A small class that is added to the student's own passes the call in. */
public final class HanoiTuiDriver {
    public interface Question {
        Object ask() throws Throwable;
    }

    public interface Command {
        void run() throws Throwable;
    }

    public static final int DISKS = Integer.parseInt(System.getenv("HANOI_TUI_DISKS"));
    public static final int CHOSEN_CALL = Integer.parseInt(System.getenv("HANOI_TUI_CHOSEN_CALL"));

    private static final String MARK = "\u001e";

    private HanoiTuiDriver() {}

    /** The compiler chooses this one for a method that returns nothing. */
    public static void call(Class<?> program, Command call) throws Throwable {
        call(program, () -> {
            call.run();
            return null;
        });
    }

    /** What the call returns counts as printed. student/runner/call_result.rs explains the marks. */
    public static void call(Class<?> program, Question call) throws Throwable {
        int markedCalls = Integer.parseInt(System.getenv().getOrDefault("HANOI_TUI_MARKED_CALLS", "0"));
        for (int made = 0; made < Math.max(markedCalls, 1); made++) {
            Object result = call.ask();
            flushWriters(program);
            if (markedCalls > 0) System.out.println(MARK + kindOf(result));
            if (System.getenv("HANOI_TUI_OUTCOME") == null) showResult(result);
            else System.out.print(MARK + HanoiTuiOutcome.written(result) + MARK);
            if (markedCalls > 0) System.out.print(MARK);
        }
        System.out.flush();
    }

    private static String kindOf(Object result) {
        if (result == null) return "nothing";
        return result instanceof Iterable || result.getClass().isArray() ? "list" : "other";
    }

    private static void showResult(Object result) {
        if (result instanceof Iterable) {
            for (Object item : (Iterable<?>) result) show(item);
        } else if (result != null && result.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(result); index++) show(Array.get(result, index));
        } else if (result != null) {
            show(result);
        }
    }

    private static void show(Object item) {
        String wrapped = Arrays.deepToString(new Object[] {item});
        System.out.println(wrapped.substring(1, wrapped.length() - 1));
    }

    /** The program's own main would have flushed these. */
    private static void flushWriters(Class<?> program) throws Exception {
        for (Field field : program.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) && Flushable.class.isAssignableFrom(field.getType())) {
                field.setAccessible(true);
                if (field.get(null) != null) ((Flushable) field.get(null)).flush();
            }
        }
    }
}
