pursuitlab_add_plugin(equations SOURCES equations.cpp events.cpp invariants.cpp)
