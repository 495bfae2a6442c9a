// Sets a task with what a viewport shows, and solves it.
#pragma once

#include "app/model/lesson/formula.hpp"
#include "app/model/lesson/problem.hpp"
#include "core/progress.hpp"

namespace wavecut {

class Engine;
class Viewport;

// That of the walk, in the Inside tab.
Level level_on_screen(const Viewport& viewport);

// `numbers` holds those that the task's formula names. Throws if the viewport cannot set the task.
Problem pose_problem(const Task& task, const Viewport& viewport, const Numbers& numbers);

// The best that Wavecut finds, which is not always right. `engine` has the problem's graph.
Answer solve_problem(const Problem& problem, Engine& engine, Progress& progress);

}  // namespace wavecut
