cmake_minimum_required(VERSION 3.22)
project(hawk LANGUAGES CXX)
find_package(PursuitLab REQUIRED)
pursuitlab_add_plugin(hawk SOURCES hawk.cpp)
