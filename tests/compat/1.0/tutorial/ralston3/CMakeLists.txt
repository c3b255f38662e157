cmake_minimum_required(VERSION 3.22)
project(ralston3 LANGUAGES CXX)
find_package(PursuitLab REQUIRED)
pursuitlab_add_plugin(ralston3)
