package dev.mapwright.codegen.checking;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The manual's reference pages say what the declarations do. */
class ReferencePagesTest {
    @Test
    void specReferenceIsCurrent() throws IOException {
        Fixtures.assertGolden(Path.of("../docs/spec-reference.md"), new SpecReference().write());
    }

    @Test
    void functionReferenceIsCurrent() throws IOException {
        Fixtures.assertGolden(Path.of("../docs/functions.md"), FunctionReference.write());
    }
}
