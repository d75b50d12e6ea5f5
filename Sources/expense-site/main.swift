import CLI
import Foundation

let arguments = Array(CommandLine.arguments.dropFirst())
exit(CommandLineTool.run(arguments, in: .current))
