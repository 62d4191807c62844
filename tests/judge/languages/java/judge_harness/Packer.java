package judge_harness;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Packs the compiled classes into program.jar, because Java finds a class with a name beyond
 * ASCII in a jar under any locale, but in a folder only under some. The jar starts at the class
 * that is named, or else at the first with a main. With no such main, this fails in silence.
 */
public class Packer {
    public static void main(String[] arguments) throws IOException {
        String code = new String(Files.readAllBytes(Paths.get("code")), "UTF-8");
        List<String> classes = Files.walk(Paths.get(""))
                .map(path -> path.toString().replace(File.separatorChar, '.'))
                .filter(file -> file.endsWith(".class") && !file.startsWith("judge_harness."))
                .map(file -> file.substring(0, file.lastIndexOf('.')))
                .collect(Collectors.toList());
        Optional<String> start = classes.stream()
                .filter(name -> name.equals(arguments[0]) || !classes.contains(arguments[0]))
                .filter(Packer::hasMain)
                .min(Comparator.comparingInt(name -> place(name, code)));
        if (!start.isPresent()) System.exit(1);
        pack(classes, start.get());
    }

    static Class<?> load(String name) {
        try {
            return Class.forName(name, false, Packer.class.getClassLoader());
        } catch (ClassNotFoundException cause) {
            throw new IllegalStateException(cause);
        }
    }

    static boolean hasMain(String name) {
        try {
            Method main = load(name).getMethod("main", String[].class);
            return Modifier.isStatic(main.getModifiers()) && main.getReturnType() == void.class;
        } catch (NoSuchMethodException absent) {
            return false;
        }
    }

    /** Where the code declares that class. */
    static int place(String name, String code) {
        String declaration = "(class|enum|interface|record)\\s+" + Pattern.quote(load(name).getSimpleName());
        Matcher found = Pattern.compile(declaration + "\\P{javaJavaIdentifierPart}").matcher(code);
        return found.find() ? found.start() : code.length();
    }

    static void pack(List<String> classes, String start) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, start);
        try (JarOutputStream jar = new JarOutputStream(new FileOutputStream("program.jar"), manifest)) {
            for (String name : classes) {
                String file = name.replace('.', '/') + ".class";
                jar.putNextEntry(new JarEntry(file));
                Files.copy(Paths.get(file), jar);
            }
        }
    }
}
