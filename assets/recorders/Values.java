import com.sun.jdi.*;
import java.util.*;

/**
 * Writes Java values for the log. src/student/runner/value.rs has the format.
 *
 * <p>Only fields are read here. No method of the program is ever called, since a toString might print or fail.
 */
final class Values {
    static final int MAX_ITEMS = 16;
    private static final int MAX_DEPTH = 5;
    private static final int MAX_PARTS = 160;
    private static final int MAX_TEXT = 60;
    private static final String BOXES = "java\\.lang\\.(Integer|Long|Short|Byte|Character|Boolean|Double|Float)";

    /** Strings and boxed numbers never change, so each is fetched from the program only once. */
    private final Map<Long, String> constants = new HashMap<>();
    private final List<String> parts = new ArrayList<>();
    /** The containers that are being written. One that holds itself is cut short. */
    private final List<ObjectReference> open = new ArrayList<>();

    String written(Value value) {
        parts.clear();
        open.clear();
        try {
            add(value);
        } catch (ObjectCollectedException | IndexOutOfBoundsException changedMeanwhile) {
            return "=?";
        }
        return String.join("\u001e", parts);
    }

    static String simpleName(Type type) {
        return type.name().replaceAll(".*[.$]", "");
    }

    private void add(Value value) {
        String plain = plain(value);
        if (plain != null) {
            parts.add("=" + plain);
            return;
        }
        ObjectReference object = (ObjectReference) value;
        if (open.size() == MAX_DEPTH || open.contains(object)) {
            parts.add("=...");
            return;
        }
        Contents contents = Contents.of(object);
        if (contents != null) {
            addGroup(object, contents.length, contents.isMap ? "{\u001f}\u001f=" : "[\u001f]\u001f", contents.items);
        } else if (object.type().name().matches("(java|javax|jdk|sun)\\..*")) {
            parts.add("=" + simpleName(object.type()));
        } else {
            addObject(object);
        }
    }

    private void addObject(ObjectReference object) {
        List<Field> fields = new ArrayList<>(object.referenceType().allFields());
        fields.removeIf(field -> field.isStatic() || field.isSynthetic());
        Map<Field, Value> values = object.getValues(fields);
        List<Object[]> items = new ArrayList<>();
        for (Field field : fields) items.add(new Object[] {field.name(), values.get(field)});
        addGroup(object, fields.size(), simpleName(object.type()) + "{\u001f}\u001f=", items);
    }

    private void addGroup(ObjectReference object, int length, String marks, List<Object[]> items) {
        parts.add("[" + object.uniqueID() + "\u001f" + length + "\u001f" + marks);
        open.add(object);
        for (Object[] item : items.subList(0, Math.min(items.size(), MAX_ITEMS))) {
            if (parts.size() >= MAX_PARTS) break;
            for (Object part : item) {
                if (part instanceof String) parts.add("=" + part);
                else add((Value) part);
            }
        }
        open.remove(object);
        parts.add("]");
    }

    /** The text of a value that has no parts, or else null. */
    private String plain(Value value) {
        if (value instanceof CharValue) return quoted(value.toString(), '\'', false);
        if (!(value instanceof ObjectReference)) return String.valueOf(value);
        ObjectReference object = (ObjectReference) value;
        if (constants.containsKey(object.uniqueID())) return constants.get(object.uniqueID());
        String type = object.type().name();
        if (type.equals("java.lang.StringBuilder") || type.equals("java.lang.StringBuffer")) return built(object);
        String text = null;
        if (value instanceof StringReference) {
            String whole = ((StringReference) value).value();
            text = quoted(whole.substring(0, Math.min(whole.length(), MAX_TEXT)), '"', whole.length() > MAX_TEXT);
        } else if (type.matches(BOXES)) {
            text = plain(Contents.field(object, "value"));
        } else if (object.type() instanceof ClassType && ((ClassType) object.type()).isEnum()) {
            Value name = object.getValue(enumClass((ClassType) object.type()).fieldByName("name"));
            text = name == null ? "?" : ((StringReference) name).value();
        }
        if (text != null) constants.put(object.uniqueID(), text);
        return text;
    }

    private static ClassType enumClass(ClassType type) {
        return type.name().equals("java.lang.Enum") ? type : enumClass(type.superclass());
    }

    /** A StringBuilder keeps one byte for each letter, or two if any letter needs them. */
    private static String built(ObjectReference builder) {
        int length = Contents.number(builder, "count");
        int width = Contents.number(builder, "coder") == 1 ? 2 : 1;
        ArrayReference array = (ArrayReference) Contents.field(builder, "value");
        List<Value> bytes = length == 0 ? new ArrayList<>() : array.getValues(0, Math.min(length, MAX_TEXT) * width);
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < bytes.size(); at += width) {
            int high = width == 2 ? ((PrimitiveValue) bytes.get(at + 1)).intValue() << 8 : 0;
            text.append((char) (high | ((PrimitiveValue) bytes.get(at)).intValue() & 0xFF));
        }
        return quoted(text.toString(), '"', length > MAX_TEXT);
    }

    private static String quoted(String text, char quote, boolean isCut) {
        StringBuilder result = new StringBuilder().append(quote);
        for (char letter : text.toCharArray()) {
            if (letter == '\n') result.append("\\n");
            else if (letter == '\t') result.append("\\t");
            else if (letter < ' ') result.append(String.format("\\u%04x", (int) letter));
            else if (letter == quote || letter == '\\') result.append('\\').append(letter);
            else result.append(letter);
        }
        return result.append(quote).append(isCut ? "..." : "").toString();
    }
}
