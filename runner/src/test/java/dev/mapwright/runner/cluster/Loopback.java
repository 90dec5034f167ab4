package dev.mapwright.runner.cluster;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.apache.hadoop.mapred.JobConf;

/**
 * Keeps the test cluster off the network. The shuffle service and an application master's three servers have no setting
 * for their address, so the cluster uses copies of their classes in which "every address" is 127.0.0.1.
 */
final class Loopback {
    private static final String ADDRESS = "127.0.0.1";

    private Loopback() {}

    /** Call it before a node manager starts in this JVM. */
    static void confineShuffleService() throws IOException {
        try {
            MethodHandles.privateLookupIn(JobConf.class, MethodHandles.lookup())
                    .defineClass(confined("org/apache/hadoop/mapred/ShuffleHandler.class"));
        } catch (IllegalAccessException refused) {
            throw new IllegalStateException(refused);
        }
    }

    /** Writes a jar that must come first on the containers' class path. */
    static Path writeContainerClasses(Path jar) throws IOException {
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (String name : List.of(
                    "org/apache/hadoop/mapred/TaskAttemptListenerImpl.class",
                    "org/apache/hadoop/mapreduce/v2/app/client/MRClientService.class",
                    "org/apache/hadoop/yarn/webapp/WebApps$Builder.class")) {
                out.putNextEntry(new JarEntry(name));
                out.write(confined(name));
            }
        }
        return jar;
    }

    private static byte[] confined(String name) throws IOException {
        try (InputStream in = Loopback.class.getResourceAsStream("/" + name)) {
            ClassFile files = ClassFile.of();
            return files.transformClass(
                    files.parse(in.readAllBytes()), ClassTransform.transformingMethodBodies(Loopback::confine));
        }
    }

    private static void confine(CodeBuilder code, CodeElement element) {
        switch (element) {
            case ConstantInstruction constant when constant.constantValue().equals("0.0.0.0") -> code.ldc(ADDRESS);
            case InvokeInstruction call
            when call.owner().asInternalName().equals("java/net/InetSocketAddress")
                    && call.type().equalsString("(I)V") ->
                code.ldc(ADDRESS)
                        .swap()
                        .invokespecial(
                                call.owner().asSymbol(),
                                ConstantDescs.INIT_NAME,
                                MethodTypeDesc.of(
                                        ConstantDescs.CD_void, ConstantDescs.CD_String, ConstantDescs.CD_int));
            default -> code.with(element);
        }
    }
}
