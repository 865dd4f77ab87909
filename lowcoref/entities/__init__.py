"""Entity coreference: candidate pairs, the linkers, training, and the resolver."""
