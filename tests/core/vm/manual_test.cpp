// The embedding manual's first example, which CMake cuts out of docs/embedding.md.
#include "embedding_example.inc"

#include <gtest/gtest.h>

TEST(EmbeddingManual, ItsExampleRuns) {
    EXPECT_EQ(hpAfterDoubleStrike(), 55);
}
