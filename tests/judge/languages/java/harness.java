// The harness for Java, which ../defaults.sh describes. Build fills in the call.
class JudgeHarness {
    static String text(int answer) { return Integer.toString(answer); }
    static String text(int[] answer) { return java.util.Arrays.toString(answer); }
    static String text(double[] answer) { return java.util.Arrays.toString(answer); }

    // A driver that declares no exception cannot call a function that declares a checked one.
    static RETURNS call(int n) /* THROWS */ {
        return new Solution().FUNCTION(n);
    }

    public static void main(String[] arguments) throws java.lang.Throwable {
        java.util.Scanner in = new java.util.Scanner(System.in);
        java.io.OutputStream file = new java.io.FileOutputStream(arguments[0], true);
        try (java.io.PrintStream out = new java.io.PrintStream(file)) {
            while (in.hasNextInt()) {
                out.println(text(call(in.nextInt())));
                out.flush();
            }
        }
    }
}
