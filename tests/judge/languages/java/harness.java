// The harness for Java, which ../defaults.sh describes. Build fills in the call.
class JudgeHarness {
    static String text(int answer) { return Integer.toString(answer); }
    static String text(int[] answer) { return java.util.Arrays.toString(answer); }
    static String text(double[] answer) { return java.util.Arrays.toString(answer); }

    public static void main(String[] arguments) throws Exception {
        java.util.Scanner in = new java.util.Scanner(System.in);
        java.io.OutputStream file = new java.io.FileOutputStream(arguments[0], true);
        try (java.io.PrintStream out = new java.io.PrintStream(file)) {
            while (in.hasNextInt()) {
                int n = in.nextInt();
                RETURNS answer = new Solution().FUNCTION(n);
                out.println(text(answer));
                out.flush();
            }
        }
    }
}
