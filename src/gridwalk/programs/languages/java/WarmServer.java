package gridwalk;

import java.io.*;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.util.*;

/**
 * Runs a program once for each line of input, with a new class loader, so no static field survives.
 *
 * <p>The program's classes have been edited to use this class for System.exit, Runtime and
 * FileDescriptor's streams. It must compile on JDK 8, and avoids lambdas, which are slow to start.
 */
public final class WarmServer {
    public static FileDescriptor in, out, err;

    private static final String REPLY = "\ngridwalk ";
    private static final int UNCAUGHT = 1, POLL_MILLISECONDS = 1;
    // As in the streams that the JVM makes for itself.
    private static final int OUTPUT_BUFFER = 128;
    // Threads that called exit keep their memory, so a JVM may collect only so much of them.
    private static final int MOST_PARKED = 64, HEAP_OVER_MOST_KEPT = 4;
    private static final PrintStream replies = System.out;
    private static volatile Run current;
    private static int parked;

    /** The arguments are the classes, the main class, and the three streams' files. */
    public static void main(String[] arguments) throws Exception {
        InputStream requests = System.in;
        Properties properties = System.getProperties();
        reply("ready");
        // This thread only listens, so the JVM ends with gridwalk even during an endless loop.
        while (requests.read() >= 0) {
            System.setProperties((Properties) properties.clone());
            Thread.setDefaultUncaughtExceptionHandler(null);
            current = new Run(arguments);
            current.start();
        }
        Runtime.getRuntime().halt(0);
    }

    public static void exit(int status) {
        Run run = current;
        run.shutDown(status);
        park();
    }

    /** Throwing would run the program's catch and finally blocks, which a real exit does not. */
    private static void park() {
        while (true) {
            java.util.concurrent.locks.LockSupport.park();
            Thread.interrupted();
        }
    }

    private static void reply(String words) {
        replies.print(REPLY.concat(words).concat("\n"));
        replies.flush();
    }

    /** A program for the server: javac, with an argument on each line of input. */
    public static final class Javac {
        public static void main(String[] none) throws IOException {
            BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
            List<String> arguments = new ArrayList<String>();
            for (String line; (line = lines.readLine()) != null; ) arguments.add(line);
            javax.tools.Tool javac = javax.tools.ToolProvider.getSystemJavaCompiler();
            current.end(javac.run(null, null, null, arguments.toArray(new String[0])));
        }
    }

    /** Stands in for java.lang.Runtime. */
    public static final class Machine {
        private static final Machine ONLY = new Machine();
        private static final Runtime REAL = Runtime.getRuntime();

        public static Machine getRuntime() { return ONLY; }
        public void exit(int status) { WarmServer.exit(status); }
        public void halt(int status) { current.end(status); park(); }
        public void addShutdownHook(Thread hook) { current.hooks.add(hook); }
        public boolean removeShutdownHook(Thread hook) { return current.hooks.remove(hook); }
        public int availableProcessors() { return REAL.availableProcessors(); }
        public void gc() { REAL.gc(); }
    }

    /** One run, and the thread that waits for its end. */
    private static final class Run extends Thread {
        final List<Thread> hooks = new Vector<Thread>();
        private final String[] arguments;
        private volatile boolean ranOutOfMemory;
        private final ThreadGroup group = new ThreadGroup("main") {
            @Override
            public void uncaughtException(Thread thread, Throwable thrown) {
                if (thrown instanceof OutOfMemoryError) ranOutOfMemory = true;
                super.uncaughtException(thread, thrown);
            }
        };
        private boolean isShuttingDown;
        private volatile Integer status;
        private Closeable[] opened;

        Run(String[] arguments) {
            super("gridwalk");
            this.arguments = arguments;
        }

        @Override
        public void run() {
            try {
                Entry entry = prepare();
                entry.start();
                for (Thread busy = entry; busy != null && status == null; busy = busyThread()) {
                    busy.join(POLL_MILLISECONDS);
                }
                if (status == null) shutDown(entry.hasReturned ? 0 : UNCAUGHT);
                while (status == null) Thread.sleep(POLL_MILLISECONDS);
                for (Closeable each : opened) each.close();
                boolean isLast = ranOutOfMemory || !canRunAgain();
                reply((isLast ? "last " : "ended ").concat(status.toString()));
                if (!isLast) return;
            } catch (Throwable unfit) {
                // Ending without a reply sends this input to a fresh JVM.
            }
            Runtime.getRuntime().halt(0);
        }

        void shutDown(int wanted) {
            synchronized (hooks) {
                if (isShuttingDown || status != null) return;
                isShuttingDown = true;
            }
            Thread[] started = hooks.toArray(new Thread[0]);
            for (Thread hook : started) hook.start();
            for (Thread hook : started) {
                while (hook.isAlive() && status == null) {
                    try {
                        hook.join(POLL_MILLISECONDS);
                    } catch (InterruptedException ignored) {
                        // The JVM also waits for its hooks whatever happens.
                    }
                }
            }
            end(wanted);
        }

        void end(int wanted) {
            synchronized (hooks) {
                if (status == null) status = wanted;
            }
        }

        private Entry prepare() throws Exception {
            FileInputStream input = new FileInputStream(arguments[2]);
            FileOutputStream output = new FileOutputStream(arguments[3], true);
            FileOutputStream errors = new FileOutputStream(arguments[4], true);
            in = input.getFD();
            out = output.getFD();
            err = errors.getFD();
            System.setIn(new BufferedInputStream(input));
            System.setOut(printing(output, "stdout.encoding"));
            System.setErr(printing(errors, "stderr.encoding"));
            URLClassLoader loader = new URLClassLoader(new URL[] {new File(arguments[0]).toURI().toURL()});
            opened = new Closeable[] {output, errors, input};
            Method main = Class.forName(arguments[1], false, loader).getMethod("main", String[].class);
            if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class) {
                throw new NoSuchMethodException();
            }
            main.setAccessible(true);
            return new Entry(group, loader, main);
        }

        private static PrintStream printing(OutputStream file, String property) throws IOException {
            String encoding = System.getProperty(property, Charset.defaultCharset().name());
            return new PrintStream(new BufferedOutputStream(file, OUTPUT_BUFFER), true, encoding);
        }

        private List<Thread> threads() {
            Thread[] found = new Thread[group.activeCount() + 1];
            int count;
            while ((count = group.enumerate(found)) == found.length) found = new Thread[2 * count];
            return Arrays.asList(found).subList(0, count);
        }

        private Thread busyThread() {
            for (Thread thread : threads()) if (!thread.isDaemon()) return thread;
            return null;
        }

        /** A thread that waits with no timeout is harmless once nothing is left to wake it. */
        private boolean canRunAgain() throws InterruptedException {
            List<Thread> left = threads();
            if (!left.isEmpty() && !allWait(left)) {
                Thread.sleep(POLL_MILLISECONDS);
                if (!allWait(left = threads())) return false;
            }
            parked += left.size();
            if (parked == 0 || !isCrowded()) return parked <= MOST_PARKED;
            System.gc();
            return parked <= MOST_PARKED && !isCrowded();
        }

        private static boolean allWait(List<Thread> threads) {
            for (Thread thread : threads) if (thread.getState() != State.WAITING) return false;
            return true;
        }

        private static boolean isCrowded() {
            Runtime heap = Runtime.getRuntime();
            return heap.totalMemory() - heap.freeMemory() > heap.maxMemory() / HEAP_OVER_MOST_KEPT;
        }
    }

    /** The program's main thread. Like every thread, it gets the stack that -Xss names. */
    private static final class Entry extends Thread {
        volatile boolean hasReturned;
        private final URLClassLoader loader;
        private final Method main;

        Entry(ThreadGroup group, URLClassLoader loader, Method main) {
            super(group, "main");
            this.loader = loader;
            this.main = main;
            setContextClassLoader(loader);
        }

        @Override
        public void run() {
            try {
                Class.forName(main.getDeclaringClass().getName(), true, loader);
                main.invoke(null, (Object) new String[0]);
                hasReturned = true;
            } catch (Throwable thrown) {
                if (thrown instanceof InvocationTargetException) thrown = thrown.getCause();
                hideOurFrames(thrown, Collections.newSetFromMap(new IdentityHashMap<Throwable, Boolean>()));
                getUncaughtExceptionHandler().uncaughtException(this, thrown);
            }
        }

        private void hideOurFrames(Throwable thrown, Set<Throwable> seen) {
            if (thrown == null || !seen.add(thrown)) return;
            StackTraceElement[] frames = thrown.getStackTrace();
            int kept = frames.length;
            if (kept > 0 && frames[kept - 1].getClassName().equals(Entry.class.getName())) {
                while (kept > 0 && !isTheProgram(frames[kept - 1])) kept--;
                thrown.setStackTrace(Arrays.copyOf(frames, kept));
            }
            hideOurFrames(thrown.getCause(), seen);
            for (Throwable other : thrown.getSuppressed()) hideOurFrames(other, seen);
        }

        private boolean isTheProgram(StackTraceElement frame) {
            return loader.findResource(frame.getClassName().replace('.', '/').concat(".class")) != null;
        }
    }
}
