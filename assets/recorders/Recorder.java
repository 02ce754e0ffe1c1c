// Runs a Java program under the debugger, and logs its calls and lines. src/runner/log.rs has the protocol.
// The arguments are the command that would run the program.

import com.sun.jdi.*;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.*;

final class Recorder {
    private static final int MOST_ITEMS = 12;

    /** A call: how many frames it has under it, and the instruction that made it. */
    private static final class Call {
        final int depth;
        final Location caller;
        final boolean answersAnotherMethod;

        Call(int depth, Location caller, Method method) {
            this.depth = depth;
            this.caller = caller;
            answersAnotherMethod =
                    caller != null && !caller.method().equals(method) && !method.returnTypeName().equals("void");
        }
    }

    private final FileOutputStream log = new FileOutputStream(System.getenv("HANOI_TUI_LOG"), true);
    private final File output = new File(System.getenv("HANOI_TUI_OUTPUT"));
    private final Deque<Call> open = new ArrayDeque<>();
    private ThreadReference followed;
    private long printed;

    private Recorder() throws IOException {}

    public static void main(String[] command) throws Exception {
        ListeningConnector connector = Bootstrap.virtualMachineManager().listeningConnectors().stream()
                .filter(one -> one.transport().name().equals("dt_socket")).findFirst().orElseThrow();
        Map<String, Connector.Argument> settings = connector.defaultArguments();
        settings.get("localAddress").setValue("127.0.0.1");
        String address = connector.startListening(settings);
        List<String> words = new ArrayList<>(Arrays.asList(command));
        words.add(1, "-agentlib:jdwp=transport=dt_socket,address=127.0.0.1" + address.substring(address.lastIndexOf(':')));
        Process program = new ProcessBuilder(words).inheritIO().start();
        VirtualMachine machine = connector.accept(settings);
        connector.stopListening(settings);
        try {
            new Recorder().follow(machine);
        } catch (VMDisconnectedException ended) {
            // That is how every run ends.
        }
        System.exit(program.waitFor());
    }

    private void follow(VirtualMachine machine) throws Exception {
        EventRequestManager requests = machine.eventRequestManager();
        ClassPrepareRequest loading = requests.createClassPrepareRequest();
        List.of("java.*", "jdk.*", "sun.*").forEach(loading::addClassExclusionFilter);
        loading.enable();
        while (true) {
            EventSet events = machine.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof ClassPrepareEvent) {
                    setBreakpoints(requests, ((ClassPrepareEvent) event).referenceType());
                } else if (event instanceof BreakpointEvent) {
                    stop(((BreakpointEvent) event).thread(), ((BreakpointEvent) event).location());
                }
            }
            events.resume();
        }
    }

    private static void setBreakpoints(EventRequestManager requests, ReferenceType type) {
        try {
            for (Location place : type.allLineLocations(null, System.getenv("HANOI_TUI_FILE"))) {
                BreakpointRequest request = requests.createBreakpointRequest(place);
                request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
                request.enable();
            }
        } catch (AbsentInformationException generated) {
            // A class that was made at run time has no lines.
        }
    }

    private void stop(ThreadReference thread, Location place) throws Exception {
        Method method = place.method();
        if (followed == null && method.name().equals("main")) followed = thread;
        if (!thread.equals(followed)) return;
        int depth = thread.frameCount();
        boolean isFirst = place.codeIndex() == 0;
        Location caller = isFirst && depth > 1 ? thread.frame(1).location() : null;
        boolean loops = isFirst && !open.isEmpty() && open.peek().depth == depth
                && Objects.equals(open.peek().caller, caller) && jumpsToStart(method);
        boolean enters = isFirst && !loops;
        long now = output.length();
        while (open.size() > 1 && open.peek().depth > depth - (enters ? 1 : 0)) {
            // There is no stop at a return. In println(moves(n)), it is the caller that prints.
            if (!open.pop().answersAnotherMethod) printed = now;
            tell("return", "");
        }
        printed = now;
        if (enters) {
            open.push(new Call(depth, caller, method));
            String type = method.declaringType().name().replaceAll(".*[.$]", "");
            String name = method.isConstructor() ? type : method.name();
            tell("call", "\t" + place.lineNumber() + "\t" + name + arguments(method, thread.frame(0)));
        }
        tell("line", "\t" + place.lineNumber());
    }

    /** Whether a method begins with a loop, and so comes to its first instruction more than once. */
    private static boolean jumpsToStart(Method method) {
        byte[] code = method.bytecodes();
        for (int at = 1; at + 2 < code.length; at++) {
            boolean isJump = (code[at] & 0xFF) >= 0x99 && (code[at] & 0xFF) <= 0xA7;
            if (isJump && (code[at + 1] << 8 | code[at + 2] & 0xFF) == -at) return true;
        }
        return false;
    }

    private static String arguments(Method method, StackFrame frame) {
        StringBuilder fields = new StringBuilder();
        try {
            List<LocalVariable> parameters = method.arguments();
            Map<LocalVariable, Value> values = frame.getValues(parameters);
            for (LocalVariable parameter : parameters) {
                Value value = values.get(parameter);
                boolean isThing = value instanceof ObjectReference && !isText(value) && !isBoxed(value);
                fields.append('\t').append(parameter.name());
                fields.append('\t').append(shown(value, 2).replaceAll("[\t\n]", " "));
                fields.append('\t').append(isThing ? String.valueOf(((ObjectReference) value).uniqueID()) : "");
            }
        } catch (AbsentInformationException none) {
            // A method with no variables has no table of them.
        }
        return fields.toString();
    }

    private static boolean isText(Value value) {
        return value instanceof StringReference;
    }

    private static boolean isBoxed(Value value) {
        return value.type().name().matches("java\\.lang\\.(Integer|Long|Character)");
    }

    /** Never calls the program's own toString, which might print or fail. */
    private static String shown(Value value, int levels) {
        if (!(value instanceof ObjectReference)) return String.valueOf(value);
        if (isText(value)) {
            String text = ((StringReference) value).value();
            return text.isEmpty() ? "\"\"" : text.substring(0, Math.min(text.length(), 60));
        }
        if (levels == 0) return "...";
        if (value instanceof ArrayReference) {
            ArrayReference array = (ArrayReference) value;
            StringJoiner items = new StringJoiner(", ", "[", "]");
            for (int index = 0; index < Math.min(array.length(), MOST_ITEMS); index++) {
                items.add(shown(array.getValue(index), levels - 1));
            }
            return items.toString();
        }
        ObjectReference object = (ObjectReference) value;
        Field name = object.referenceType().fieldByName(isBoxed(value) ? "value" : "name");
        return name != null ? shown(object.getValue(name), levels - 1) : value.type().name().replaceAll(".*[.$]", "");
    }

    private void tell(String kind, String fields) throws IOException {
        log.write((kind + "\t" + printed + fields + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
