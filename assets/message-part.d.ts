/** Text, the place of a value, a sequence, or a choice by a value. JSDoc cannot nest arrays so. */
type Part = string | number | Part[] | { by: number; of: Record<string, Part | undefined> };
