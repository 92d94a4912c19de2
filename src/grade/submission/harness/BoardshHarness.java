import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Describes a student's classes, or plays the commands of a file on the student's Board.
 * grade/protocol.rs says what it reads and writes, and submission/calls.rs what its arguments are.
 */
public final class BoardshHarness {
    private static final PrintStream ANSWERS = System.out;
    private static final Map<Class<?>, List<Executable>> MEMBERS = new HashMap<>();
    private static final Map<String, Class<?>> CLASSES = new HashMap<>();
    private static int size;

    /** For each command, the words of its call. */
    private final Map<String, List<String>> calls = new HashMap<>();
    private Object board;
    private boolean isQuiet;

    private BoardshHarness() {
    }

    /** Takes `describe CLASS...`, or `play CALL... FILE`. */
    public static void main(String[] words) throws Throwable {
        if (words[0].equals("describe")) {
            for (String name : Arrays.asList(words).subList(1, words.length)) {
                describe(load(name));
            }
            return;
        }
        BoardshHarness harness = new BoardshHarness();
        for (String call : Arrays.asList(words).subList(1, words.length - 1)) {
            List<String> parts = Arrays.asList(call.split(" "));
            if (parts.get(0).equals("class")) {
                CLASSES.put(parts.get(1), load(parts.get(2)));
            } else {
                harness.calls.put(parts.get(0), parts.subList(1, parts.size()));
            }
        }
        List<String[]> commands = new ArrayList<>();
        for (String line : Files.readAllLines(Paths.get(words[words.length - 1]))) {
            commands.add(line.split(" "));
        }
        try {
            harness.playAll(commands.iterator());
        } catch (InvocationTargetException wrapper) {
            report(wrapper.getCause());
        }
    }

    private static Class<?> load(String name) throws ClassNotFoundException {
        return Class.forName(name, false, BoardshHarness.class.getClassLoader());
    }

    /** The constructors and methods, in an order that is the same on every run. */
    private static List<Executable> members(Class<?> type) {
        if (!MEMBERS.containsKey(type)) {
            List<Executable> all = new ArrayList<>(Arrays.asList(type.getDeclaredMethods()));
            all.addAll(Arrays.asList(type.getDeclaredConstructors()));
            Map<String, Executable> sorted = new TreeMap<>();
            for (Executable member : all) {
                member.setAccessible(!type.isEnum());
                sorted.put(member.toString(), member);
            }
            MEMBERS.put(type, new ArrayList<>(sorted.values()));
        }
        return MEMBERS.get(type);
    }

    private static void describe(Class<?> type) {
        ANSWERS.printf("class\t%s\t%s%n", type.getSimpleName(), type.getName());
        for (Field field : type.getFields()) {
            if (!Modifier.isStatic(field.getModifiers()) || !Modifier.isFinal(field.getModifiers())) {
                ANSWERS.printf("field\t%s\tpublic%n", field.getName());
            }
        }
        for (Executable member : members(type)) {
            String name = member instanceof Method ? member.getName() : "";
            boolean isPrivate = Modifier.isPrivate(member.getModifiers());
            ANSWERS.printf("method\t%s\t%s", name, isPrivate ? "private" : "public");
            for (Parameter parameter : member.getParameters()) {
                ANSWERS.printf("\t%s:%s:", parameter.getName(), parameter.getType().getSimpleName());
            }
            ANSWERS.println();
        }
    }

    private static void report(Throwable thrown) {
        System.err.println(thrown);
        StackTraceElement[] frames = thrown.getStackTrace();
        for (StackTraceElement frame : Arrays.copyOf(frames, Math.min(frames.length, 8))) {
            if (!frame.getClassName().matches("(java|jdk|sun)\\..*|BoardshHarness")) {
                System.err.printf("    at %s%n", frame);
            }
        }
        System.exit(1);
    }

    private static void say(Object answer) {
        System.out.flush();
        System.err.flush();
        ANSWERS.print('\u001e');
        ANSWERS.println(answer);
    }

    private void playAll(Iterator<String[]> commands) throws ReflectiveOperationException {
        while (commands.hasNext()) {
            String[] command = commands.next();
            if (command[0].equals("clock")) {
                timeBatches(commands);
            } else {
                play(command);
            }
        }
    }

    /** The arguments are worked out beforehand, which would take longer than most calls. */
    private void timeBatches(Iterator<String[]> commands) throws ReflectiveOperationException {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        List<Call> batch = new ArrayList<>();
        long total = 0;
        say(total);
        while (commands.hasNext()) {
            String[] command = commands.next();
            if (!command[0].equals("clock")) {
                batch.add(prepare(command[0], command));
                continue;
            }
            Call[] ready = batch.toArray(new Call[0]);
            long start = clock.getCurrentThreadCpuTime();
            for (Call call : ready) {
                ((Method) call.member).invoke(board, call.arguments);
            }
            total += clock.getCurrentThreadCpuTime() - start;
            say(total);
            batch.clear();
        }
    }

    private void play(String[] command) throws ReflectiveOperationException {
        if (command[0].equals("quiet")) {
            isQuiet = true;
            System.setOut(new PrintStream(OutputStream.nullOutputStream()));
            System.setErr(System.out);
        } else if (command[0].equals("board")) {
            size = Integer.parseInt(command[1]);
            System.setIn(new Keyboard(command[1]));
            board = prepare("board", command).make(null);
            if (calls.containsKey("size")) {
                System.setIn(new Keyboard(command[1]));
                prepare("size", command).make(board);
            }
            answer(command[0], "void");
        } else if (calls.containsKey(command[0])) {
            answer(command[0], prepare(command[0], command).make(board));
        } else {
            answer("", "missing");
        }
    }

    private Call prepare(String word, String[] command) throws ReflectiveOperationException {
        int[] numbers = new int[command.length - 1];
        for (int place = 0; place < numbers.length; place++) {
            numbers[place] = Integer.parseInt(command[place + 1]);
        }
        return new Call(calls.get(word).iterator(), numbers);
    }

    private void answer(String word, Object result) {
        if (isQuiet) {
            return;
        }
        if (word.startsWith("print") && result instanceof String && !result.equals("void")) {
            System.out.println(result);
        }
        boolean isPlain = result instanceof Boolean || result instanceof Integer;
        say(isPlain || "void".equals(result) || word.isEmpty() ? result : result != null);
    }

    /** A method or a constructor, with its arguments. */
    private static final class Call {
        private final Executable member;
        private final Object[] arguments;

        /** Reads one call from `words`. `numbers` are the ID, x and y. */
        Call(Iterator<String> words, int[] numbers) throws ReflectiveOperationException {
            Class<?> type = CLASSES.get(words.next());
            // Overloads share a name, so the member is found by the place that follows it.
            words.next();
            member = members(type).get(Integer.parseInt(words.next()));
            Class<?>[] types = member.getParameterTypes();
            arguments = new Object[Integer.parseInt(words.next())];
            for (int place = 0; place < types.length; place++) {
                arguments[place] = argument(types[place], words, numbers);
            }
        }

        Object make(Object target) throws ReflectiveOperationException {
            if (member instanceof Constructor) {
                return ((Constructor<?>) member).newInstance(arguments);
            }
            Object result = ((Method) member).invoke(target, arguments);
            return ((Method) member).getReturnType() == void.class ? "void" : result;
        }

        private static Object argument(Class<?> type, Iterator<String> words, int[] numbers)
                throws ReflectiveOperationException {
            switch (words.next()) {
                case "object":
                    Object made = new Call(words, numbers).make(null);
                    for (int setters = Integer.parseInt(words.next()); setters > 0; setters--) {
                        new Call(words, numbers).make(made);
                    }
                    return made;
                case "true":
                    return true;
                case "m":
                    return number(type, size);
                case "out":
                    return System.out;
                case "pair":
                    if (type.isArray()) {
                        return new int[] {numbers[1], numbers[2]};
                    }
                    return type.getConstructor(int.class, int.class)
                            .newInstance(numbers[1], numbers[2]);
                case "x":
                    return number(type, numbers[1]);
                case "y":
                    return number(type, numbers[2]);
                case "0":
                    return number(type, 0);
                default:
                    return number(type, numbers[0]);
            }
        }

        private static Object number(Class<?> type, int value) {
            if (type == Long.class) {
                return Long.valueOf(value);
            }
            return Integer.valueOf(value);
        }
    }

    /** Types the board's size, and then Enter for ever: a line at a time, as a person would. */
    private static final class Keyboard extends InputStream {
        private final byte[] digits;
        private int typed;

        Keyboard(String size) {
            digits = size.getBytes();
        }

        @Override
        public int read() {
            return typed < digits.length ? digits[typed++] : '\n';
        }

        @Override
        public int read(byte[] buffer, int start, int length) {
            int count = 0;
            while (count < length && (count == 0 || buffer[start + count - 1] != '\n')) {
                buffer[start + count] = (byte) read();
                count++;
            }
            return count;
        }
    }
}
