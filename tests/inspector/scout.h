// The creature that the inspector's tests open, with the oddities of a file typed by hand.
#pragma once

#define SCOUT_WITH(constant, weight)                                                               \
    "<!-- my first animal -->\n"                                                                   \
    "<creature world='cambrium' name=\"Scout\">\n"                                                 \
    "\t<brain id=\"Brain\"   constant=\"" constant "\"/>\n"                                        \
    "\t<eye id=\"Eye\" at=\"-30deg\"/>  <!-- left -->\n"                                           \
    "\t<mouth id=\"Mouth\" at=\"0\"/>\n"                                                           \
    "\t<tail id=\"Tail\" at=\"180deg\" formula=\"Eye.green*" weight " + Brain*5\"/>\n"             \
    "\t<brain id=\"Memory\" constant=\"0\" formula=\"Memory*0.5 + Mouth*-2\"/>\n"                  \
    "</creature>\n"

#define SCOUT SCOUT_WITH("1", "8")
