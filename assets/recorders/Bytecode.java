import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** What the recorder must know of a method's instructions. The numbers are opcodes of the Java Virtual Machine. */
final class Bytecode {
    /** The index of each instruction that returns. */
    final List<Integer> returns = new ArrayList<>();
    /** The method begins with a loop, and so comes to its first instruction more than once. */
    boolean jumpsToStart;

    Bytecode(byte[] bytes) {
        ByteBuffer code = ByteBuffer.wrap(bytes);
        for (int at = 0; at < bytes.length; at += length(code, at)) {
            int opcode = bytes[at] & 0xFF;
            if (opcode >= 0xAC && opcode <= 0xB1) returns.add(at);
            boolean isJump = (opcode >= 0x99 && opcode <= 0xA7) || opcode == 0xC6 || opcode == 0xC7;
            if (isJump && code.getShort(at + 1) == -at) jumpsToStart = true;
        }
    }

    private static int length(ByteBuffer code, int at) {
        int opcode = code.get(at) & 0xFF;
        // A switch's table begins at the next multiple of four.
        int table = (at + 4) / 4 * 4;
        switch (opcode) {
            case 0xAA: // tableswitch
                return table - at + 12 + 4 * (code.getInt(table + 8) - code.getInt(table + 4) + 1);
            case 0xAB: // lookupswitch
                return table - at + 8 + 8 * code.getInt(table + 4);
            case 0xC4: // wide
                return (code.get(at + 1) & 0xFF) == 0x84 ? 6 : 4;
            case 0xB9: case 0xBA: case 0xC8: case 0xC9:
                return 5;
            case 0xC5:
                return 4;
            case 0x11: case 0x13: case 0x14: case 0x84: case 0xBB: case 0xBD: case 0xC0: case 0xC1: case 0xC6: case 0xC7:
                return 3;
            case 0x10: case 0x12: case 0xA9: case 0xBC:
                return 2;
            default:
                boolean hasSlot = (opcode >= 0x15 && opcode <= 0x19) || (opcode >= 0x36 && opcode <= 0x3A);
                boolean hasTarget = (opcode >= 0x99 && opcode <= 0xA8) || (opcode >= 0xB2 && opcode <= 0xB8);
                return hasTarget ? 3 : hasSlot ? 2 : 1;
        }
    }
}
