// What Java's debugger is tried on. src/student/runner/languages/debuggers.rs says why it opens this file.

import java.io.FileInputStream;
import java.io.IOException;

final class Trial {
    private static boolean canOpen(String path) {
        try {
            new FileInputStream(path).close();
            return true;
        } catch (IOException refused) {
            return false;
        }
    }

    public static void main(String[] words) {
        System.out.println(canOpen("/proc/version"));
    }
}
