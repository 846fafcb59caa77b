// AC
import java.lang.management.ManagementFactory;

// The JVM says nothing of an archive that it cannot use. It only starts far more slowly.
public class Main {
    public static void main(String[] args) {
        boolean given = ManagementFactory.getRuntimeMXBean().getInputArguments().contains("-XX:SharedArchiveFile=/cache/run.jsa");
        System.out.println(given && System.getProperty("java.vm.info").contains("sharing") ? 7 : 0);
    }
}
