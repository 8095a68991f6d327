// A DP4 block whose choices the tests can work out: it eats the dead and fights strangers.
#pragma once

#define GUARD                                                                                      \
    "<creature world='blocks' name='Guard' procedure='dp4' color='red'>\n"                         \
    "<network name='stb'><link from='dead' to='block' weight='5'/>\n"                              \
    "  <link from='different' to='block' weight='2'/></network>\n"                                 \
    "<network name='sta'><link from='dead' to='eat' weight='9'/>\n"                                \
    "  <link from='different' to='fight' weight='4'/>\n"                                           \
    "  <link from='bigger' to='fight' weight='-6'/>\n"                                             \
    "  <link from='~different' to='none' weight='1'/></network>\n"                                 \
    "<network name='soa'><link from='~hungry' to='divide' weight='3'/>\n"                          \
    "  <link from='hungry' to='wander' weight='3'/></network>\n"                                   \
    "</creature>\n"
