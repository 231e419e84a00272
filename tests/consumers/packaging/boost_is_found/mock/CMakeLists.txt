# Stands in for Boost as a subproject: Boost::headers is empty, and Hana is a target whose headers
# need those of others.
add_library(boost_headers INTERFACE)
add_library(Boost::headers ALIAS boost_headers)

add_library(boost_config INTERFACE)
target_include_directories(boost_config INTERFACE "${CONFIG_FOLDER}")

add_library(boost_hana INTERFACE)
add_library(Boost::hana ALIAS boost_hana)
target_include_directories(boost_hana INTERFACE "${HANA_FOLDER}")
target_link_libraries(boost_hana INTERFACE boost_config)
