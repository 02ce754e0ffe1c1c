// Runs a Java program under the debugger, and logs its calls, lines and values. src/student/runner/log.rs has the protocol.
// The arguments are a free port, and the command that would run the program.

import com.sun.jdi.*;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.net.ConnectException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.*;

final class Recorder {
    /** An instruction that has a breakpoint. */
    private static final class Place {
        int file;
        boolean beginsLine;
        boolean returns;
    }

    /** An open call: how many frames it has under it, and what was last logged of its variables. */
    private static final class Call {
        final int depth;
        final Set<String> namesUsed = new HashSet<>();
        Map<String, String> texts = new LinkedHashMap<>();

        Call(int depth) {
            this.depth = depth;
        }
    }

    private final FileOutputStream log = new FileOutputStream(System.getenv("HANOI_TUI_LOG"), true);
    private final File output = new File(System.getenv("HANOI_TUI_OUTPUT"));
    private final String[] files = System.getenv("HANOI_TUI_FILES").split("\n");
    private final Map<Integer, List<String>> sources = new HashMap<>();
    private final Map<Location, Place> places = new HashMap<>();
    private final Set<Method> beginWithLoop = new HashSet<>();
    private final Map<String, Field> staticFields = new LinkedHashMap<>();
    private final Deque<Call> open = new ArrayDeque<>();
    private final Values values = new Values();
    private final EventRequestManager requests;
    private ThreadReference followed;

    private Recorder(VirtualMachine machine) throws IOException {
        requests = machine.eventRequestManager();
    }

    public static void main(String[] arguments) throws Exception {
        String port = arguments[0];
        List<String> words = new ArrayList<>(Arrays.asList(arguments).subList(1, arguments.length));
        // The program listens and we connect, so that it can be refused every connection of its own.
        words.add(1, "-agentlib:jdwp=transport=dt_socket,server=y,quiet=y,address=127.0.0.1:" + port);
        words.add(1, "-Djava.net.preferIPv4Stack=true");
        String launcher = System.getenv("HANOI_TUI_LAUNCHER");
        if (launcher != null) words.addAll(0, Arrays.asList(launcher, "--confined-launch"));
        Process program = new ProcessBuilder(words).inheritIO().start();
        VirtualMachine machine = attach(program, port);
        try {
            new Recorder(machine).follow(machine);
        } catch (VMDisconnectedException ended) {
            // The program has been killed, or has ended before we could let go of it.
        }
        System.exit(program.waitFor());
    }

    private static VirtualMachine attach(Process program, String port) throws Exception {
        AttachingConnector connector = Bootstrap.virtualMachineManager().attachingConnectors().stream()
                .filter(one -> one.transport().name().equals("dt_socket")).findFirst().get();
        Map<String, Connector.Argument> settings = connector.defaultArguments();
        settings.get("hostname").setValue("127.0.0.1");
        settings.get("port").setValue(port);
        while (true) {
            try {
                return connector.attach(settings);
            } catch (ConnectException notYetListening) {
                if (!program.isAlive()) throw notYetListening;
                Thread.sleep(5);
            }
        }
    }

    private void follow(VirtualMachine machine) throws Exception {
        ClassPrepareRequest loading = requests.createClassPrepareRequest();
        for (String library : new String[] {"java.*", "javax.*", "jdk.*", "sun.*"}) {
            loading.addClassExclusionFilter(library);
        }
        loading.enable();
        while (true) {
            EventSet events = machine.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof ClassPrepareEvent) {
                    setBreakpoints(((ClassPrepareEvent) event).referenceType());
                } else if (event instanceof BreakpointEvent) {
                    stop(((BreakpointEvent) event).thread(), ((BreakpointEvent) event).location());
                } else if (event instanceof MethodExitEvent) {
                    requests.deleteEventRequest(event.request());
                    leave("\t" + values.written(((MethodExitEvent) event).returnValue()));
                } else if (event instanceof VMDeathEvent) {
                    // With a debugger still attached, the JVM would wait for 0.3 s before it ends.
                    machine.dispose();
                    return;
                }
            }
            events.resume();
        }
    }

    private void setBreakpoints(ReferenceType type) throws IOException {
        try {
            int file = indexOf(type.sourceName());
            if (file < 0 || type.name().contains("HanoiTui")) return;
            sources.put(file, Files.readAllLines(new File(files[file]).toPath(), StandardCharsets.UTF_8));
            for (Field field : type.fields()) {
                if (field.isStatic() && !field.isEnumConstant()) staticFields.putIfAbsent(field.name(), field);
            }
            for (Method method : type.methods()) {
                boolean isGenerated = method.isSynthetic() && !method.name().startsWith("lambda");
                if (isGenerated || method.isStaticInitializer() || method.isAbstract() || method.isNative()) continue;
                Bytecode code = new Bytecode(method.bytecodes());
                if (code.jumpsToStart) beginWithLoop.add(method);
                for (Location location : method.allLineLocations()) placeAt(location, file).beginsLine = true;
                for (int index : code.returns) placeAt(method.locationOfCodeIndex(index), file).returns = true;
            }
        } catch (AbsentInformationException generated) {
            // A class that was made at run time has no lines.
        }
    }

    private int indexOf(String sourceName) {
        for (int index = 0; index < files.length; index++) {
            if (new File(files[index]).getName().equals(sourceName)) return index;
        }
        return -1;
    }

    private Place placeAt(Location location, int file) {
        if (!places.containsKey(location)) {
            BreakpointRequest request = requests.createBreakpointRequest(location);
            request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
            request.enable();
            places.put(location, new Place());
        }
        places.get(location).file = file;
        return places.get(location);
    }

    private void stop(ThreadReference thread, Location location) throws Exception {
        Method method = location.method();
        if (followed == null && thread.name().equals("main")) {
            if (method.name().equals("main") || System.getenv("HANOI_TUI_CALL") != null) followed = thread;
        }
        if (!thread.equals(followed)) return;
        Place place = places.get(location);
        int depth = thread.frameCount();
        boolean loops = beginWithLoop.contains(method) && !open.isEmpty() && open.peek().depth == depth;
        boolean enters = location.codeIndex() == 0 && !loops;
        // These calls were ended by an exception.
        while (!open.isEmpty() && open.peek().depth > depth - (enters ? 1 : 0)) leave("");

        StackFrame frame = thread.frame(0);
        if (enters || open.isEmpty()) enter(frame, depth, place.file);
        List<String> lines = sources.get(place.file);
        int line = location.lineNumber();
        if (line <= lines.size()) Collections.addAll(open.peek().namesUsed, lines.get(line - 1).split("[^\\p{L}\\p{N}_]+"));
        tellChanges(open.peek(), frame);
        if (place.beginsLine) tell("line", "\t" + place.file + "\t" + line);
        if (place.returns && method.returnTypeName().equals("void")) {
            leave("");
        } else if (place.returns) {
            // Watching every method's exit would slow the whole library, so only this one is asked for.
            MethodExitRequest exit = requests.createMethodExitRequest();
            exit.addThreadFilter(thread);
            exit.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
            exit.enable();
        }
    }

    private void enter(StackFrame frame, int depth, int file) throws IOException {
        Call call = new Call(depth);
        Method method = frame.location().method();
        StringBuilder fields = new StringBuilder("\t" + file + "\t" + frame.location().lineNumber() + "\t");
        fields.append(method.isConstructor() ? Values.simpleName(method.declaringType()) : method.name());
        try {
            Map<LocalVariable, Value> arguments = frame.getValues(method.arguments());
            for (LocalVariable parameter : method.arguments()) {
                call.texts.put(parameter.name(), values.written(arguments.get(parameter)));
                fields.append('\t').append(parameter.name()).append('\t').append(call.texts.get(parameter.name()));
            }
        } catch (AbsentInformationException none) {
            // A method with no variables has no table of them.
        }
        open.push(call);
        tell("call", fields.toString());
    }

    private void leave(String fields) throws IOException {
        open.pop();
        tell("return", fields);
    }

    /** A call's locals, and the fields that its lines have named so far. */
    private Map<String, Value> variables(Call call, StackFrame frame) {
        Map<String, Value> variables = new LinkedHashMap<>();
        try {
            List<LocalVariable> locals = new ArrayList<>(frame.visibleVariables());
            Collections.sort(locals);
            Map<LocalVariable, Value> found = frame.getValues(locals);
            for (LocalVariable local : locals) variables.put(local.name(), found.get(local));
        } catch (AbsentInformationException none) {
            // A method with no variables has no table of them.
        }
        for (Field field : frame.location().declaringType().visibleFields()) {
            if (call.namesUsed.contains(field.name()) && !field.isStatic() && frame.thisObject() != null) {
                if (!variables.containsKey(field.name())) variables.put(field.name(), frame.thisObject().getValue(field));
            }
        }
        for (Field field : staticFields.values()) {
            if (call.namesUsed.contains(field.name()) && !variables.containsKey(field.name())) {
                variables.put(field.name(), field.declaringType().getValue(field));
            }
        }
        return variables;
    }

    private void tellChanges(Call call, StackFrame frame) throws IOException {
        Map<String, String> texts = new LinkedHashMap<>();
        StringBuilder changes = new StringBuilder();
        for (Map.Entry<String, Value> variable : variables(call, frame).entrySet()) {
            String text = values.written(variable.getValue());
            texts.put(variable.getKey(), text);
            if (!text.equals(call.texts.get(variable.getKey()))) {
                changes.append("set\t").append(variable.getKey()).append('\t').append(text).append('\n');
            }
        }
        for (String name : call.texts.keySet()) {
            if (!texts.containsKey(name)) changes.append("unset\t").append(name).append('\n');
        }
        call.texts = texts;
        log.write(changes.toString().getBytes(StandardCharsets.UTF_8));
    }

    private void tell(String kind, String fields) throws IOException {
        log.write((kind + "\t" + output.length() + fields + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
