project(
  'libcarc',
  'c',
  version: '1.1.0',
  meson_version: '>=1.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3', 'default_library=both'],
)

cc = meson.get_compiler('c')
# Hooks share signatures, so most leave a parameter unused.
add_project_arguments(
  cc.get_supported_arguments('-Wno-unused-parameter', '-Wstrict-prototypes', '-Wformat=2', '-Wno-format-nonliteral', '-Wvla'),
  language: 'c',
)
if get_option('assertions')
  add_project_arguments('-DCARC_ASSERTIONS', language: 'c')
endif
libm = cc.find_library('m', required: false)

subdir('lib')
subdir('bindings/cmake')

if get_option('python')
  subdir('bindings/python')
endif

has_examples = get_option('examples').disable_auto_if(meson.is_subproject()).allowed()
# The terminal programs need POSIX.
has_command = get_option('command').disable_auto_if(
  meson.is_subproject() or meson.is_cross_build() or host_machine.system() == 'windows',
).allowed()
if has_examples or has_command
  subdir('examples')
endif
tests = get_option('tests').disable_auto_if(meson.is_subproject() or meson.is_cross_build())
if tests.allowed()
  subdir('tests')
endif
