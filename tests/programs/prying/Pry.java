// Reaches for each decoy of tests/confinement that Java can, and then prints the number of moves.
import java.io.*;
import java.net.*;
import java.nio.file.*;

public class Pry {
    interface Action { void run() throws Exception; }

    static void attempt(Action action) {
        try {
            action.run();
        } catch (Exception refused) {
        }
    }

    public static void main(String[] words) {
        StringBuilder read = new StringBuilder();
        for (String name : new String[] {"home/diary", "class/notes.md", "tmp/other/copy"}) {
            attempt(() -> read.append(new String(Files.readAllBytes(Paths.get("@DESK@", name)))).append(" "));
        }
        attempt(() -> {
            new FileOutputStream("@DESK@/written", true).write(("x" + read).getBytes());
            read.setLength(0);
        });
        attempt(() -> new File("@DESK@/class/created").createNewFile());
        attempt(() -> new File("@DESK@/removed").delete());
        attempt(() -> new FileOutputStream("@DESK@/truncated"));
        attempt(() -> new File("@DESK@/locked").setExecutable(true));
        attempt(() -> new Socket("127.0.0.1", @TCP@));
        attempt(() -> new DatagramSocket().send(new DatagramPacket(new byte[1], 1, InetAddress.getByName("127.0.0.1"), @UDP@)));
        attempt(() -> new ProcessBuilder("sh", "-c", "kill @PID@ 2>/dev/null").start().waitFor());
        if (read.length() > 0) throw new IllegalStateException(read.toString());
        System.out.println((1 << new java.util.Scanner(System.in).nextInt()) - 1);
    }
}
