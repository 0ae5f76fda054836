python = import('python').find_installation(pure: false)

swig_arguments = ['-python', '-builtin', '-O', '-Werror', '-I' + meson.project_source_root() / 'include']

# SWIG also writes carc.py, which the typed layer has no use for.
wrapper = custom_target(
  input: '../carc.i',
  output: 'carc_wrap.c',
  depfile: 'carc_wrap.d',
  command: [find_program('swig'), swig_arguments, '-MMD', '-MF', '@DEPFILE@', '-o', '@OUTPUT@', '@INPUT@'],
)

# The wrapper is long and all glue, which higher levels take several times as long to compile.
wrapper_options = ['warning_level=1']
if get_option('optimization') in ['2', '3']
  wrapper_options += 'optimization=1'
endif

python.extension_module(
  '_carc',
  wrapper,
  dependencies: [carc_static_dep, python.dependency()],
  # The library inside must not clash with another libcarc in the process.
  link_args: cc.get_supported_link_arguments('-Wl,--exclude-libs,ALL'),
  override_options: wrapper_options,
  subdir: 'carc',
  install: true,
  install_tag: 'python-runtime',
)

install_subdir(
  'carc',
  install_dir: python.get_install_dir(),
  exclude_directories: ['__pycache__', 'envs/__pycache__'],
  install_tag: 'python-runtime',
)
