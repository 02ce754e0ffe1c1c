import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Paths;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Runs javac many times in one process, since most of a small build is javac's start.
 *
 * <p>Each argument is a file that holds one build's arguments, a line each. For each, this prints whether it succeeded.
 */
final class Builder {
    public static void main(String[] builds) throws Exception {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        for (String build : builds) {
            String[] arguments = Files.readAllLines(Paths.get(build)).toArray(new String[0]);
            ByteArrayOutputStream messages = new ByteArrayOutputStream();
            System.err.println(javac.run(null, messages, messages, arguments) == 0);
        }
    }
}
