import com.sun.jdi.*;
import java.util.*;

/** The length and the first items of an array or of one of the library's collections, read from its fields. */
final class Contents {
    int length;
    boolean isMap;
    /** Each item's value, after its key if it has one. */
    final List<Object[]> items = new ArrayList<>();

    /** Null for anything else. */
    static Contents of(ObjectReference object) {
        Contents contents = new Contents();
        if (object instanceof ArrayReference) return contents.slice(object, 0, ((ArrayReference) object).length());
        switch (libraryClass((ClassType) object.type())) {
            case "java.util.ArrayList":
                return contents.slice(field(object, "elementData"), 0, number(object, "size"));
            case "java.util.ArrayList$SubList":
                Value all = field(field(object, "root"), "elementData");
                return contents.slice(all, number(object, "offset"), number(object, "size"));
            case "java.util.Vector": case "java.util.Stack":
                return contents.slice(field(object, "elementData"), 0, number(object, "elementCount"));
            case "java.util.PriorityQueue":
                return contents.slice(field(object, "queue"), 0, number(object, "size"));
            case "java.util.Arrays$ArrayList":
                return ofField(object, "a");
            case "java.util.ImmutableCollections$ListN":
                return ofField(object, "elements");
            case "java.util.ImmutableCollections$List12":
                return contents.oneOrTwo(field(object, "e0"), field(object, "e1"));
            case "java.util.ArrayDeque":
                return contents.ring(object);
            case "java.util.LinkedList":
                contents.length = number(object, "size");
                return contents.chain(field(object, "first"), "next", "item");
            case "java.util.LinkedHashMap":
                return contents.sized(object).chain(field(object, "head"), "after", "key", "value");
            case "java.util.HashMap":
                return contents.sized(object).buckets((ArrayReference) field(object, "table"));
            case "java.util.TreeMap":
                return contents.sized(object).inOrder(field(object, "root"));
            case "java.util.HashSet": case "java.util.LinkedHashSet":
                return keys(ofField(object, "map"));
            case "java.util.TreeSet":
                return keys(ofField(object, "m"));
            default:
                return null;
        }
    }

    static Value field(Value owner, String name) {
        Field field = owner == null ? null : ((ObjectReference) owner).referenceType().fieldByName(name);
        return field == null ? null : ((ObjectReference) owner).getValue(field);
    }

    static int number(Value owner, String name) {
        Value value = field(owner, name);
        return value instanceof PrimitiveValue ? ((PrimitiveValue) value).intValue() : 0;
    }

    /** A student's class may extend a collection. */
    private static String libraryClass(ClassType type) {
        return type.name().startsWith("java.") ? type.name() : libraryClass(type.superclass());
    }

    private static Contents ofField(ObjectReference object, String name) {
        Value inner = field(object, name);
        return inner instanceof ObjectReference ? of((ObjectReference) inner) : null;
    }

    /** A set keeps its items as the keys of a map. */
    private static Contents keys(Contents map) {
        if (map != null) {
            map.isMap = false;
            map.items.replaceAll(entry -> new Object[] {entry[0]});
        }
        return map;
    }

    private boolean isFull() {
        return items.size() >= Math.min(length, Values.MAX_ITEMS);
    }

    private Contents sized(ObjectReference map) {
        length = number(map, "size");
        isMap = true;
        return this;
    }

    private Contents slice(Value array, int start, int count) {
        length += count;
        int wanted = Math.min(count, Values.MAX_ITEMS - items.size());
        if (array != null && wanted > 0) {
            for (Value item : ((ArrayReference) array).getValues(start, wanted)) items.add(new Object[] {item});
        }
        return this;
    }

    private Contents oneOrTwo(Value first, Value second) {
        items.add(new Object[] {first});
        if (second != null && !second.type().name().equals("java.lang.Object")) items.add(new Object[] {second});
        length = items.size();
        return this;
    }

    private Contents ring(ObjectReference deque) {
        ArrayReference array = (ArrayReference) field(deque, "elements");
        int head = number(deque, "head");
        int tail = number(deque, "tail");
        if (head <= tail) return slice(array, head, tail - head);
        return slice(array, head, array.length() - head).slice(array, 0, tail);
    }

    private Contents chain(Value first, String link, String... names) {
        for (Value node = first; node != null && !isFull(); node = field(node, link)) {
            Object[] item = new Object[names.length];
            for (int index = 0; index < names.length; index++) item[index] = field(node, names[index]);
            items.add(item);
        }
        return this;
    }

    private Contents buckets(ArrayReference table) {
        for (int start = 0; table != null && start < table.length() && !isFull(); start += 256) {
            for (Value bucket : table.getValues(start, Math.min(256, table.length() - start))) {
                chain(bucket, "next", "key", "value");
            }
        }
        return this;
    }

    private Contents inOrder(Value node) {
        if (node == null || isFull()) return this;
        inOrder(field(node, "left"));
        if (!isFull()) items.add(new Object[] {field(node, "key"), field(node, "value")});
        return inOrder(field(node, "right"));
    }
}
