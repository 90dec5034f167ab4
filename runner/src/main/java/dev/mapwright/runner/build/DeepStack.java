package dev.mapwright.runner.build;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Runs a step that recurses over expressions. The longest that a spec may have need more than a usual stack. */
public final class DeepStack {
    private static final long STACK_BYTES = 512L << 20;

    private DeepStack() {}

    public static <T> T call(Supplier<T> step) {
        try {
            return CompletableFuture.supplyAsync(
                            step,
                            task -> Thread.ofPlatform()
                                    .name("mapwright-build")
                                    .stackSize(STACK_BYTES)
                                    .start(task))
                    .join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException unchecked ? unchecked : failure;
        }
    }
}
