import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;

/**
 * Runs each draft of a program in turn, with a class loader of its own. src/student/runner/drafts.rs has the protocol.
 *
 * <p>The arguments are the main class and its own. A thread cannot be stopped, so this ends with the first draft that
 * runs out of time, or that exits.
 */
final class Drafts {
    private static final OutputStream OUTPUT = new FileOutputStream(FileDescriptor.out);
    private static volatile long room;
    private static volatile char ending;

    /** Standard output, which the program cannot close. */
    private static final class Limited extends OutputStream {
        @Override
        public void write(int letter) throws IOException {
            write(new byte[] {(byte) letter}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            synchronized (OUTPUT) {
                if ((room -= length) < 0) throw new Error();
                OUTPUT.write(bytes, start, length);
            }
        }
    }

    public static void main(String[] words) throws Exception {
        String[] folders = new String(Files.readAllBytes(Paths.get(System.getenv("HANOI_TUI_DRAFT_FILE"))), "UTF-8").split("\0");
        byte[] input = System.in.readAllBytes();
        long nanoseconds = Long.parseLong(System.getenv("HANOI_TUI_DRAFT_TIME")) * 1_000_000;
        Runtime.getRuntime().addShutdownHook(new Thread(() -> mark('e')));
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        for (String number : System.getenv("HANOI_TUI_DRAFTS").split(" ")) {
            room = Long.parseLong(System.getenv("HANOI_TUI_DRAFT_OUTPUT"));
            System.setIn(new ByteArrayInputStream(input));
            System.setOut(new PrintStream(new Limited(), true, "UTF-8"));
            Thread draft = new Thread(() -> run(folders[Integer.parseInt(number)], words));
            draft.start();
            for (draft.join(50); draft.isAlive(); draft.join(10)) {
                if (ManagementFactory.getThreadMXBean().getThreadCpuTime(idOf(draft)) > nanoseconds) {
                    mark('t');
                    Runtime.getRuntime().halt(0);
                }
            }
            mark(room < 0 ? 'o' : ending);
        }
        Runtime.getRuntime().halt(0);
    }

    @SuppressWarnings("deprecation") // Its replacement needs Java 19.
    private static long idOf(Thread thread) {
        return thread.getId();
    }

    private static void run(String folder, String[] words) {
        try (URLClassLoader loader = new URLClassLoader(new URL[] {new File(folder).toURI().toURL()}, null)) {
            Method main = loader.loadClass(words[0]).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) Arrays.copyOfRange(words, 1, words.length));
            ending = 'e';
        } catch (Throwable failure) {
            ending = 'f';
        }
    }

    private static void mark(char letter) {
        synchronized (OUTPUT) {
            room = 0;
            try {
                OUTPUT.write(new byte[] {0, 0x1d, 0, (byte) letter});
            } catch (IOException full) {
                Runtime.getRuntime().halt(1);
            }
        }
    }
}
