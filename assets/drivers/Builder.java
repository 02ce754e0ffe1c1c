import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Runs javac many times in one process, since most of a small build is javac's start.
 *
 * <p>Each argument is a file that holds one build's arguments, a line each. For each, this prints whether it succeeded.
 */
final class Builder {
    public static void main(String[] builds) throws Exception {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        // It keeps the list of the library's classes, which takes longer to read than a program does to compile.
        StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        for (String build : builds) {
            List<String> options = new ArrayList<>();
            List<String> sources = new ArrayList<>();
            for (String argument : Files.readAllLines(Paths.get(build))) {
                (argument.endsWith(".java") ? sources : options).add(argument);
            }
            StringWriter messages = new StringWriter();
            System.err.println(
                    javac.getTask(messages, files, null, options, null, files.getJavaFileObjectsFromStrings(sources)).call());
        }
    }
}
