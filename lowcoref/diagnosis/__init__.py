"""Where a response or an annotation goes wrong: errors, changed links and agreement."""
